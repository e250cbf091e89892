import fc from "fast-check";
import { expect, test } from "vitest";
import { findQuote } from "./quote.ts";

const LINE = "So you’re tired,\nand nobody  noticed. What was that like?";

test.each([
  ["what was that like", "What was that like?"],
  ["“you're tired, and nobody noticed…”", "you’re tired,\nand nobody  noticed."],
  ["you're tired ... What was that like?", undefined],
  ["nobody cared", undefined],
  ["body noticed", undefined],
  ["tired", undefined],
  ["", undefined],
])("the quote %j is found as %j", (quote, found) => {
  expect(findQuote(LINE, quote)).toBe(found);
});

test("Chinese is matched by character, and a line of one word can be quoted", () => {
  expect(findQuote("你当时心里在想什么？慢慢说。", "心里在想什么")).toBe("心里在想什么？");
  expect(findQuote("Why?", "why")).toBe("Why?");
  expect(findQuote("…", "")).toBeUndefined();
});

test("whatever is found is a stretch of the line, and a true quote is always found", () => {
  const words = fc.array(fc.constantFrom("a", "It's", "你", "well,", "(no)", "so?"), { minLength: 2 });
  fc.assert(
    fc.property(words, words, words, (before, quoted, other) => {
      const line = [...before, ...quoted].join(" ");
      expect(findQuote(line, quoted.join(" "))).toBeDefined();
      expect(line).toContain(findQuote(line, other.join(" ")) ?? "");
    }),
  );
});
