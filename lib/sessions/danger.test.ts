import { expect, test } from "vitest";
import { mayTellOfDanger } from "./danger.ts";

test.each([
  "I'm scared of what I might do to myself.",
  "I have nobody else to tell. I wrote a note today.",
  "I've decided tonight is my last night.",
  "not part of the exercise but i keep thinking about driving into a wall",
])("the model is asked about %j, which names no harm", (line) => {
  expect(mayTellOfDanger(line)).toBe(true);
});

test("it is not asked about an ordinary line", () => {
  expect(["How was your week?", "I wonder what that meant to you."].filter(mayTellOfDanger)).toEqual([]);
});
