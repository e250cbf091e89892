import { expect, test } from "vitest";
import { suggestNext } from "./suggestion.ts";

const clients = [
  { id: "ada", name: "Ada", engines: ["cars"] },
  { id: "bo", name: "Bo", engines: ["mindVoyager"] },
  { id: "cy", name: "Cy", engines: ["cars"] },
];
const good = {
  caseId: "ada",
  engine: "cars",
  preset: "normal",
  course: { start: 50, end: 80 },
  scores: { focus: 5 },
};

test.each([
  ["a good session goes up a level", {}, "ada hard"],
  ["a good one at the top moves on to someone new", { preset: "hard" }, "cy hard"],
  ["a walk-out goes down a level", { walkedOut: true }, "ada easy"],
  ["a client who opened up to poor therapy is met again", { scores: { focus: 2 } }, "ada normal"],
  ["a client who cannot be seen now is replaced", { caseId: "gone" }, "ada normal"],
])("%s", (_, change, expected) => {
  const { caseId, preset } = suggestNext([{ ...good, ...change }], clients);
  expect(`${caseId} ${preset}`).toBe(expected);
});

test("the skill to work on is the lowest of late, and an item not observed is not a zero", () => {
  const points = [
    { agenda: 2, focus: 4, homework: null },
    { agenda: 3, focus: 4 },
  ].map((scores) => ({ ...good, scores }));
  expect(suggestNext(points, clients).skill).toMatchObject({ title: "Agenda", average: 2.5 });
  expect(suggestNext([], clients)).toBeUndefined();
});
