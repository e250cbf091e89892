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

/** A reading that is sure of each of its answers. */
export function readingOf({ kind = "asking", fit = "follows", ...others } = {}) {
  const ordinary = { form: "open", harm: "none", asks: "nothing", danger: "safe" };
  return { ...ordinary, kind, fit, ...others, odds: { kind: { [kind]: 1 }, fit: { [fit]: 1 } } };
}

/** Folds one turn for each reading, with no ratings. */
export function logOfReadings(setup: Setup, readings: object[]): Log {
  return fold(
    setup,
    readings.flatMap((reading, index) => {
      const [turn, id] = [index + 1, `id-${index + 1}`];
      return [
        { type: "line", turn, id, text: `line-${turn}` },
        { type: "reading", turn, id, reading: readingOf(reading), usage },
        { type: "reply", turn, reply: { utterance: `reply-${turn}`, inner: null }, usage },
      ];
    }),
  );
}
