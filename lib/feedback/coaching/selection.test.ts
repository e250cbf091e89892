import fc from "fast-check";
import { expect, test } from "vitest";
import { readingOf } from "../../../e2e/played-log.ts";
import { LEVELS } from "../../engines/reading/levels.ts";
import { worthOf } from "../../engines/reading/worth.ts";
import { selectTurns } from "./selection.ts";

const numbered = (readings) =>
  readings.map((reading, index) => ({ reading: readingOf(reading), turn: index + 1 }));

function chosen(readings, shifts = []) {
  const { strengths, improvements } = selectTurns(
    numbered(readings),
    shifts.map((shift) => ({ shift })),
  );
  return [strengths, improvements].map((points) => points.map(({ turn }) => turn));
}

const ofKinds = (...kinds) => kinds.map((kind) => ({ kind }));

test("points of different kinds are preferred to repeats", () => {
  const lines = ofKinds("exploring", "exploring", "reflecting", "blaming", "blaming", "sympathy");
  expect(chosen(lines, [0.2])).toEqual([
    [1, 3],
    [4, 6],
  ]);
});

test("a good session still has two moments to improve: those that did least for the client", () => {
  expect(chosen(Array(4).fill({ kind: "exploring" }), [0.5, 0, 1, -0.2])).toEqual([
    [1, 3],
    [2, 4],
  ]);
});

test("a harmful line is coached before any other", () => {
  const lines = [...ofKinds("blaming", "dismissing", "cheating"), { kind: "reflecting", harm: "despair" }];
  expect(chosen(lines, [-1, -1, -1, 0])[1]).toContain(4);
});

test("no poor line is praised, no turn is on both sides, and neither side has more than three", () => {
  const reading = fc.record({ kind: fc.constantFrom(...LEVELS.kind), fit: fc.constantFrom(...LEVELS.fit) });
  fc.assert(
    fc.property(fc.array(reading, { minLength: 4 }), (readings) => {
      const { strengths, improvements } = selectTurns(numbered(readings), []);
      expect(
        strengths.filter(({ reading }) => reading.fit !== "follows" || worthOf(reading, "emotion") < 0),
      ).toEqual([]);
      expect(strengths.filter((turn) => improvements.includes(turn))).toEqual([]);
      expect(strengths.length).toBeLessThanOrEqual(3);
      expect([2, 3]).toContain(improvements.length);
    }),
  );
});

test("a closed question about a fact is no strength", () => {
  expect(chosen([{ kind: "blaming" }, { kind: "asking", form: "closed" }])[0]).toEqual([]);
});
