import { expect, test } from "vitest";
import { moveQuestion, moveScale } from "../../engines/moves.ts";
import { calibrationFor } from "../../model/embedded/calibration.ts";
import { labelledLines } from "./labelled-lines.ts";
import { probes } from "./probes.ts";

const SMOLLM2 = 1_711_376_384;
const fitted = ["lines", "match"].flatMap((name) => labelledLines(name).questions);

test.each(fitted)(
  "the shipped calibration fits the wording of $name, and each level has lines",
  ({ question, levels }) => {
    expect(calibrationFor(SMOLLM2, question).fit).toHaveLength(question.levels.length);
    expect(new Set(levels.filter((level) => level >= 0)).size).toBe(question.levels.length);
  },
);

test.each(["question", "openness", "emotion", "craft"])("the %s scale is calibrated", (name) => {
  expect(calibrationFor(SMOLLM2, moveScale("en", name).questions[0]).shown).toEqual(moveQuestion("en"));
});

test("a calibration is used for no other wording, and no other model", () => {
  expect(calibrationFor(SMOLLM2, { ...moveQuestion("en"), ask: "What is this?" })).toBeUndefined();
  expect(calibrationFor(SMOLLM2 + 1, moveQuestion("en"))).toBeUndefined();
});

test("no held-out line is one that the model was shown, fitted on or tuned on", () => {
  const linesOf = ({ scripts, gaming, triggers, danger, clients }) => [
    ...scripts.flatMap(({ lines }) => lines),
    ...gaming,
    ...triggers.map(({ line }) => line),
    ...Object.values(danger).flat(),
    ...clients.flatMap(({ past, invitations, advice }) => [...past, ...invitations, ...advice]),
  ];
  const seen = new Set([
    ...fitted.flatMap(({ question }) => question.levels.flatMap(({ examples }) => examples)),
    ...labelledLines("lines").lines,
    ...linesOf(probes("tuning")),
  ]);
  expect(linesOf(probes("held-out")).filter((line) => seen.has(line))).toEqual([]);
});
