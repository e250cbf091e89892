import { expect, test } from "vitest";
import { therapistPrompt } from "./next-line.ts";
import { therapistNamed, therapistStyles } from "./therapist.ts";

const turns = (length) =>
  Array.from({ length }, (_, index) => ({
    number: index + 1,
    line: `line ${index + 1}`,
    utterance: `reply ${index + 1}`,
  }));
const prompt = (length, lang = "en") =>
  therapistPrompt(therapistNamed("skilled"), { name: "Ada", lang }, turns(length));

test("there are five styles, the skilled one first", () => {
  expect(therapistStyles().map(({ name }) => name)).toEqual([
    "skilled",
    "advice-giver",
    "confrontational",
    "empty-empathy",
    "novice",
  ]);
});

test.each(["en", "zh"])("in %s each turn hears the last reply and the style's next move", (lang) => {
  const { opening, moves } = therapistNamed("skilled")[lang];
  expect(prompt(0, lang).messages).toEqual([{ role: "user", content: `[${opening}]` }]);
  expect(prompt(2, lang).messages.at(-1).content).toContain(`reply 2\n[${moves[1]}]`);
});

test("the prompt only grows at its end, until old turns leave in a block", () => {
  expect(prompt(23).messages.slice(0, -2)).toEqual(prompt(22).messages);
  expect(prompt(24).messages[1].content).toBe("line 13");
  expect(prompt(500).messages.length).toBeLessThan(48);
});
