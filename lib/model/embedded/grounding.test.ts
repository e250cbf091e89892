import { expect, test } from "vitest";
import { unsaidTokens } from "./grounding.ts";

const inThrees = (word) => word.match(/.{1,3}/g);

test("each longer word of the facts is favoured once, until it has been said", () => {
  const facts = "Then Anjali had a trial. Feeling: frantic about the trial.";
  expect(unsaidTokens(facts, inThrees, [])).toEqual([" tr", " fr", " ab"]);
  expect(unsaidTokens(facts, inThrees, [[" ab"], [" tr"]])).toEqual([" fr"]);
});
