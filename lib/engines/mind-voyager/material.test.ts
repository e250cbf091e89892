import { expect, test } from "vitest";
import { beingTold, nextToTell } from "./material.ts";

const seminar = { situation: "His tutor called on him in a seminar.", reaction: "He blushed and froze." };
const party = { situation: "A flatmate threw a birthday party.", reaction: "He stayed upstairs." };
const diagram = {
  relevantHistory: "His family moved north. Classmates mocked his accent. He stopped speaking.",
  coreBeliefs: ["I am strange."],
  intermediateBeliefs: [],
};
const locked = { diagram: null, experiences: [seminar, party, null] };
const open = { ...locked, diagram };

test("the newest experience is told first, then an untold one, and then the newest again", () => {
  const after = (...said) => nextToTell(locked, "example", said).passage;
  expect(after()).toBe(party.situation);
  expect(after("My flatmate had a party.")).toBe(seminar.situation);
  expect(after("My flatmate had a party.", "The tutor, in the seminar.")).toBe(party.situation);
});

test("the history is told two sentences at a time, and not at all while it is locked", () => {
  expect(nextToTell(open, "past", ["We moved north, and they mocked me."]).passage).toBe(
    "He stopped speaking.",
  );
  expect([nextToTell(locked, "past", []), nextToTell(locked, "belief", [])]).toEqual([undefined, undefined]);
});

test("a follow-up draws on what is being talked about, and on nothing if that is not in the case", () => {
  expect(beingTold(open, "It was my tutor, in the seminar. How did you feel?")).toContain("blushed");
  expect(beingTold(open, "My family moved. Go on.")).toContain("accent");
  expect(beingTold(locked, "My family moved. Go on.")).toBeUndefined();
});
