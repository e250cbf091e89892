import { engineOf } from "../engines/registry.ts";
import { toFailure } from "../problem.ts";
import type { SessionEvent } from "./events.ts";
import type { Log } from "./log.ts";
import type { Meter } from "./meter.ts";

interface CheckResult {
  verdict: SessionEvent;
  /** The reason comes after the rating, and nobody waits for it. */
  reason?: () => Promise<SessionEvent>;
}

/** Has a critic rate one turn. A failure is a result too: it is logged, and unlocks nothing. */
export async function runCheck(
  log: Log,
  check: { turn: number; critic: string },
  meter: Meter,
): Promise<CheckResult> {
  try {
    const critic = engineOf(log.scene.engine).critics[check.critic];
    if (!critic) throw new RangeError(`No critic is called ${check.critic}`);
    const rater = await meter.role("rater");
    const rating = await rater.rate(
      critic.request(log.scene.lang, log.exchanges.slice(0, check.turn)),
      meter.call,
    );
    return {
      verdict: { type: "rating", ...check, rating: rating.value, ...meter.take() },
      async reason() {
        const { reason } = await rating.allNotes().catch(() => ({ reason: null }));
        return { type: "reason", ...check, reason, ...meter.take() };
      },
    };
  } catch (error) {
    return { verdict: { type: "check-failed", ...check, failure: toFailure(error), ...meter.take() } };
  }
}
