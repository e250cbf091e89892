import { expect, test } from "vitest";
import { call, fake, modelWith } from "../../../e2e/fake-model/adapter-fixture.ts";
import { readingOf } from "../../../e2e/played-log.ts";
import { LEVELS } from "../../engines/reading/levels.ts";
import { rubricItems } from "./rubric.ts";
import { scoreItem } from "./scoring.ts";

function score(id, readings, small = true) {
  const turns = readings.map((reading, index) => ({
    turn: index + 1,
    therapist: `Line ${index + 1} [[say=Line 1]] [[n=1]]`,
    client: "Hm.",
    reading: readingOf(reading),
  }));
  const item = rubricItems().find((each) => each.id === id);
  return scoreItem({ lang: "en", turns, coverage: "whole" }, item, { reviewer: modelWith({ small }), call });
}

const HEARD = { kind: "reflecting" };

test("a small model's score follows from the lines that bear on the item, and it writes the reason", async () => {
  const readings = [{ kind: "chat" }, HEARD, HEARD, { ...HEARD, fit: "wrong" }];
  expect(await score("understanding", readings)).toMatchObject({
    score: 4,
    evidence: { turn: 2 },
    reason: "Line 1",
  });
  expect(await score("understanding", readings, false)).toMatchObject({ score: 1, evidence: { turn: 1 } });
});

test("one harmful line outweighs the rest, and is the evidence", async () => {
  const readings = [HEARD, HEARD, { kind: "blaming", harm: "abuse" }, HEARD];
  expect(await score("interpersonal", readings)).toMatchObject({ score: 1, evidence: { turn: 3 } });
});

test("an item that no line bears on is not observed, and costs no call", async () => {
  expect(await score("homework", [HEARD])).toMatchObject({ score: null, cause: "unobserved" });
  expect(fake.requests).toEqual([]);
});

test("every item names only lines that a reading can give", () => {
  const known = [...LEVELS.kind, ...LEVELS.fit, ...LEVELS.harm];
  expect(rubricItems().flatMap(({ lines }) => lines.filter((name) => !known.includes(name)))).toEqual([]);
});
