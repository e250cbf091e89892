import { expect, test } from "vitest";
import { moveScale } from "./moves.ts";

test("only exploring passes the question critic", () => {
  const { levels } = moveScale("en", "question").questions.at(-1);
  expect(levels.filter(({ value }) => value >= 3.5).map(({ name }) => name)).toEqual(["exploring"]);
});
