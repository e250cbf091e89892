import type { SessionEvent } from "../lib/sessions/events.ts";
import { advance, fold, type Log, nextTurn, pendingChecks } from "../lib/sessions/log.ts";
import { NO_USAGE as usage } from "../lib/sessions/meter.ts";
import type { Setup } from "../lib/sessions/setup.ts";

/** Folds one turn for each number, which is both the emotion change and every critic's rating on that turn. */
export function playedLog(setup: Setup, numbers: number[]): Log {
  let log = fold(setup, []);
  const add = (event: SessionEvent) => {
    log = advance(log, event);
  };
  for (const number of numbers) {
    if (log.ending) break;
    const turn = nextTurn(log);
    const inner = {
      topic: "t",
      trigger: null,
      strategy: "confirms",
      thought: "t",
      change: number,
      intention: `aim-${turn}`,
    };
    add({ type: "line", turn, id: `id-${turn}`, text: `line-${turn}` });
    add({ type: "reply", turn, reply: { utterance: `reply-${turn}`, inner }, usage });
    for (const check of pendingChecks(log)) add({ type: "rating", ...check, rating: number, usage });
  }
  return log;
}
