import { expect, it } from "vitest";
import { repetitionPenalties } from "./repetition.ts";

const EARLIER = ["I do not know what to say".split(" ")];
const after = (written) => repetitionPenalties(EARLIER, written.split(" "));

it("leaves a short phrase free, and penalises a copy more the longer it gets", () => {
  expect(after("well I do").size).toBe(0);
  expect([...after("well I do not").keys()]).toEqual(["know"]);
  expect(after("I do not know").get("what")).toBeGreaterThan(after("I do not").get("know"));
});

it("discourages beginning as a recent reply began", () => {
  expect([...repetitionPenalties([["No", "thanks"]], []).keys()]).toEqual(["No"]);
});
