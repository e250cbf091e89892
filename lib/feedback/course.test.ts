import { expect, test } from "vitest";
import { markedCase } from "../../e2e/marked-case.ts";
import { playedLog } from "../../e2e/played-log.ts";
import { builtInCases } from "../cases/built-in.ts";
import { engineOf } from "../engines/registry.ts";
import { createSetup } from "../sessions/setup.ts";
import { courseOf, keyMoments } from "./course.ts";

const logOf = (engine, numbers, client = markedCase()) =>
  playedLog(createSetup(client, { engine, preset: "normal" }), numbers);
const momentsOf = (log) => keyMoments(courseOf(log)).map(({ turn, kind }) => `${kind} ${turn}`);

test("a resistant client's key moments are the two largest moves each way, and a walk-out is always one", () => {
  expect(momentsOf(logOf("cars", [3, 9, -4, 12, 0, -15, -2]))).toEqual([
    "gain 2",
    "loss 3",
    "gain 4",
    "loss 6",
  ]);
  expect(momentsOf(logOf("cars", [-20, -19, -1]))).toEqual(["loss 1", "loss 3"]);
  expect(momentsOf(logOf("cars", [0, 0]))).toEqual([]);
});

test("a guarded client's key moments are the unlocks and the chances missed", () => {
  const log = logOf("mindVoyager", [3, 1, 3, 3, 3, 5, 3, 4]);
  expect(momentsOf(log)).toEqual(["loss 2", "loss 4", "gain 6", "gain 8"]);
  expect(courseOf(log).effects.map(({ level }) => level)).toEqual([22, 22, 22, 22, 22, 67, 67, 78]);
  expect(courseOf(log).effects[5].summary).toBe(
    "Depth of question was 5 of 5. History, beliefs and coping opened.",
  );
});

test("every built-in reaction falls into a thought, a feeling and an action", () => {
  for (const entry of builtInCases()) {
    const truths = engineOf("mindVoyager").insight.truths(logOf("mindVoyager", [], entry.case));
    const parts = [truths.automaticThoughts, truths.emotions, truths.behaviours].flatMap(
      ({ texts }) => texts,
    );
    for (const { reaction } of entry.case.experiences) expect(parts).not.toContain(reaction);
    expect([truths.coreBeliefs.revealed, truths.emotions.revealed]).toEqual([false, true]);
  }
});
