import fc from "fast-check";
import { expect, test } from "vitest";
import { markedCase } from "../../e2e/marked-case.ts";
import { play } from "../../e2e/played-session.ts";
import { stateOf } from "../engines/engine.ts";
import { ENGINE_NAMES } from "../engines/registry.ts";
import { branchesOf, branchSession, eventsBefore, lineToRetry } from "./branch.ts";
import { deleteSession } from "./deletion.ts";
import { advance, canRetry, fold, nextTurn, owesWork, pendingChecks } from "./log.ts";
import { createSetup } from "./setup.ts";
import { findSession, readEvents, readLog } from "./store.ts";

const usage = { prompt: 9, cached: 0, output: 1 };
const failure = { code: "model_failed", message: "No." };

const turnPlan = fc.record({
  change: fc.integer({ min: -20, max: 20 }),
  rating: fc.integer({ min: 1, max: 5 }),
  checksFail: fc.boolean(),
  retriesChecks: fc.boolean(),
  replyFailsFirst: fc.boolean(),
  linePrecedesRatings: fc.boolean(),
  reasonsArrive: fc.boolean(),
});

/** Events in the orders that a real conversation allows: late ratings, later reasons, failures and retries. */
function eventsOf(setup, plans) {
  const events = [];
  const reasons = [];
  let log = fold(setup, []);
  const add = (event) => {
    events.push(event);
    log = advance(log, event);
  };
  for (const plan of plans) {
    if (log.ending) break;
    const turn = nextTurn(log);
    const line = { type: "line", turn, id: `id-${turn}`, text: `line-${turn}` };
    if (plan.replyFailsFirst && !owesWork(log)) {
      add({ ...line, text: "lost" });
      add({ type: "reply-failed", turn, failure, partial: "", usage });
    }
    for (const [index, { checks }] of plan.retriesChecks ? log.exchanges.entries() : []) {
      for (const { critic } of checks.filter((check) => canRetry(log, check))) {
        add({ type: "check-retried", turn: index + 1, critic });
      }
    }
    if (plan.linePrecedesRatings) add(line);
    for (const check of pendingChecks(log)) {
      if (plan.checksFail) add({ type: "check-failed", ...check, failure, usage });
      else {
        add({ type: "rating", ...check, rating: plan.rating, usage });
        reasons.push({ type: "reason", ...check, reason: `why-${turn}`, usage });
      }
    }
    if (!plan.linePrecedesRatings) add(line);
    add({
      type: "reply",
      turn,
      usage,
      reply: { utterance: "r", inner: { change: plan.change, intention: `i${turn}` } },
    });
    if (plan.reasonsArrive) reasons.splice(0).forEach(add);
  }
  return [...events, ...reasons, { type: "end", turn: log.exchanges.length, ending: "finished" }];
}

test.each(ENGINE_NAMES)("a %s branch at any turn has the original's state at that turn", (engine) => {
  const setups = ["easy", "normal", "hard"].map((preset) => createSetup(markedCase(), { engine, preset }));
  fc.assert(
    fc.property(
      fc.constantFrom(...setups),
      fc.array(turnPlan, { minLength: 1, maxLength: 14, size: "max" }),
      (setup, plans) => {
        const events = eventsOf(setup, plans);
        const original = fold(setup, events);
        for (const [index, exchange] of original.exchanges.entries()) {
          const branch = fold(setup, eventsBefore(events, index + 1));
          expect(stateOf(branch)).toEqual(exchange.before);
          expect(branch.exchanges.map(({ line }) => line)).toEqual(
            original.exchanges.slice(0, index).map(({ line }) => line),
          );
          expect([branch.open, branch.ending, owesWork(branch)]).toEqual([undefined, undefined, false]);
          for (const { rating, reason } of branch.exchanges.flatMap(({ checks }) => checks)) {
            expect(reason === undefined).toBe(rating === undefined);
          }
        }
      },
    ),
  );
});

test("a branch is a marked session of its own that costs nothing, and the original stays", async () => {
  const original = await play(["One [[n=5]]", "Two [[n=-9]]", "Three"], { engine: "cars" });
  const before = readLog(original);
  const branch = branchSession(original, 2);
  expect(branch).toMatchObject({
    parentId: original.id,
    branchTurn: 2,
    turns: 1,
    ending: null,
    outcome: "Emotion 55 of 100",
  });
  expect(branch.answersSeenAt).toBeInstanceOf(Date);
  expect(lineToRetry(branch)).toBe("Two [[n=-9]]");
  expect(readEvents(branch.id).at(-1).usage).toEqual({ prompt: 0, cached: 0, output: 0 });
  expect(readLog(original)).toEqual(before);
  expect(() => branchSession(original, 4)).toThrow("no turn 4");
});

test("every try at one moment has the same parent, and outlives it", async () => {
  const original = await play(["One", "Two", "Three"]);
  const branch = branchSession(original, 3);
  const earlier = branchSession(branch, 1);
  expect(
    branchesOf(original)
      .map(({ id }) => id)
      .sort(),
  ).toEqual([branch.id, earlier.id].sort());

  await deleteSession(original);
  expect([findSession(original.id), readEvents(original.id)]).toEqual([undefined, []]);
  expect(readLog(findSession(branch.id)).exchanges).toHaveLength(2);
});
