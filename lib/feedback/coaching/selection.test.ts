import fc from "fast-check";
import { expect, test } from "vitest";
import { mannerSchema } from "../findings.ts";
import { isSound, selectTurns } from "./selection.ts";

const numbered = (crafts) => crafts.map((craft, index) => ({ ...craft, turn: index + 1 }));

function chosen(lines, shifts = []) {
  const turns = numbered(lines.map(([manner, rating]) => ({ manner, rating })));
  const { strengths, improvements } = selectTurns(
    turns,
    shifts.map((shift) => ({ shift })),
  );
  return [strengths, improvements].map((points) => points.map(({ turn }) => turn));
}

test("points of different manners are preferred to repeats", () => {
  const lines = [
    ["curious", 6],
    ["curious", 5],
    ["attuned", 4],
    ["hostile", 0],
    ["hostile", 1],
    ["flat", 2],
  ];
  expect(chosen(lines)).toEqual([
    [1, 3],
    [4, 6],
  ]);
});

test("a good session still has two moments to improve: those that did least for the client", () => {
  expect(chosen(Array(4).fill(["curious", 5]), [0.5, 0, 1, -0.2])).toEqual([
    [1, 3],
    [2, 4],
  ]);
});

test("no poor line is praised, no turn is on both sides, and neither side has more than three", () => {
  const craft = fc.record({
    manner: fc.constantFrom(...mannerSchema.options),
    rating: fc.integer({ min: 0, max: 6 }),
  });
  fc.assert(
    fc.property(fc.array(craft, { minLength: 4 }), (crafts) => {
      const { strengths, improvements } = selectTurns(numbered(crafts), []);
      expect(strengths.every(isSound)).toBe(true);
      expect(strengths.filter((turn) => improvements.includes(turn))).toEqual([]);
      expect(strengths.length).toBeGreaterThanOrEqual(Math.min(2, crafts.filter(isSound).length));
      expect(strengths.length).toBeLessThanOrEqual(3);
      expect([2, 3]).toContain(improvements.length);
    }),
  );
});

test("a closed question about a fact is no strength", () => {
  const turns = numbered([
    { manner: "hostile", rating: 0 },
    { manner: "curious", rating: 4, code: "closed" },
  ]);
  expect(selectTurns(turns, []).strengths).toEqual([]);
});
