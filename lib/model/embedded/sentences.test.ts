import { describe, expect, it } from "vitest";
import { countWords, endsSentence, spoken } from "./sentences.ts";

const SAMPLES = [
  ["I am fine. Really.", "I am fine. Really."],
  ["Theo: I am fine.", "I am fine."],
  ["I am fine. Therapist: Are you?", "I am fine."],
  ["I am fine.\nAnd how does that feel?", "I am fine."],
  ["I am fine. (looks away)", "I am fine."],
  ["One thing: it was 3:15.", "One thing: it was 3:15."],
  ["小林：还行吧。咨询师：真的吗？", "还行吧。"],
];

describe("spoken words", () => {
  it.each(SAMPLES)("of %j are %j", (written, text) => {
    expect(spoken(written).text).toBe(text);
  });

  it.each(SAMPLES)("of %j are never shown and then taken back", (written, text) => {
    for (let length = 1; length <= written.length; length += 1) {
      const { settled } = spoken(written.slice(0, length));
      expect(text.slice(0, settled.length)).toBe(settled);
    }
  });
});

it("does not take a title for the end of a sentence", () => {
  expect(["I saw Dr.", "I saw her.", "是吗？"].map(endsSentence)).toEqual([false, true, true]);
});

it("counts words in English and in Chinese", () => {
  expect(["I don't know - really.", "我不知道，真的。"].map(countWords)).toEqual([4, 3]);
});
