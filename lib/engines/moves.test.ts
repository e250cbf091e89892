import { expect, test } from "vitest";
import { calibrationsFor } from "../model/embedded/calibration.ts";
import { moveQuestion, moveScale } from "./moves.ts";

test.each(["question", "openness", "emotion"])(
  "the shipped calibration fits the %s scale's wording",
  (name) => {
    const [calibration] = calibrationsFor(moveScale("en", name).questions[0]);
    expect(calibration.levels).toHaveLength(moveQuestion("en").levels.length);
  },
);

test("a calibration is not used for other wording", () => {
  expect(calibrationsFor({ ...moveQuestion("en"), ask: "What is this?" })).toEqual([]);
});

test("only exploring passes the question critic", () => {
  const { levels } = moveScale("en", "question").questions.at(-1);
  expect(levels.filter(({ value }) => value >= 3.5).map(({ name }) => name)).toEqual(["exploring"]);
});
