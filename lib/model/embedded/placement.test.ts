import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evictions, place } from "./placement.ts";

const tokens = (text) => [...text].map((letter) => letter.charCodeAt(0));
const slot = (kept, rest = "") => ({ tokens: tokens(kept + rest), keep: kept.length, size: 500 });

describe("where a text is read", () => {
  it("overwrites the last subject of the same question", () => {
    const slots = [slot("client history"), slot("question:", "old line")];
    expect(place(slots, tokens("question:new"))).toEqual({ source: slots[1], shared: 9, overwrite: true });
  });

  it("leaves another question's prefix alone, but names it as the source to copy", () => {
    const slots = [slot(`${"profile ".repeat(9)}one`)];
    expect(place(slots, tokens(`${"profile ".repeat(9)}two`))).toEqual({
      source: slots[0],
      shared: 72,
      overwrite: false,
    });
  });

  it("does not start afresh because another sequence shares a little more than has been read so far", () => {
    const common = "x".repeat(40);
    const begun = { tokens: tokens(common.slice(0, 32)), keep: 100, size: 500 };
    expect(place([slot(`${common} one`), begun], tokens(`${common} two`)).source).toBe(begun);
  });

  it("goes on in a sequence that has only begun to read its text", () => {
    const begun = { tokens: tokens("hist"), keep: 7, size: 10 };
    expect(place([slot("histamine"), begun], tokens("history"))).toMatchObject({
      source: begun,
      overwrite: true,
    });
  });
});

it("gives up the least recently used sequences, and no more than the budget needs", () => {
  const sizes = fc.integer({ min: 1, max: 50 });
  fc.assert(
    fc.property(fc.array(sizes), sizes, fc.integer({ min: 50, max: 200 }), (held, size, budget) => {
      const slots = held.map((each) => ({ tokens: [], keep: 0, size: each }));
      const totalFrom = (index) => held.slice(index).reduce((sum, each) => sum + each, size);
      const gone = evictions(slots, size, budget);
      expect(gone).toEqual(slots.slice(0, gone.length));
      expect(totalFrom(gone.length)).toBeLessThanOrEqual(budget);
      if (gone.length > 0) expect(totalFrom(gone.length - 1)).toBeGreaterThan(budget);
    }),
    { seed: 1 },
  );
});
