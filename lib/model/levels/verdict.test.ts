import { describe, expect, it } from "vitest";
import { verdictOf } from "./verdict.ts";

const RANGE = { min: -20, max: 20 };
const reading = (levels, probabilities, reportAs) => ({
  question: { ask: "?", reportAs, levels },
  probabilities,
});
const GOOD_OR_BAD = [
  { name: "good", value: 10 },
  { name: "bad", value: -16 },
];

describe("a verdict", () => {
  it("adds the questions' expected values, among the level names alone, and rounds once", () => {
    const readings = [reading(GOOD_OR_BAD, [0.09, 0.01]), reading(GOOD_OR_BAD, [0.9, 0.1])];
    expect(verdictOf(RANGE, readings).value).toBe(15);
  });

  it("explains itself by earlier lines only when they have cost a point", () => {
    const levels = [
      { name: "kind", value: 0 },
      { name: "cruel", value: -6 },
    ];
    const after = (cruel) =>
      verdictOf(RANGE, [
        { question: { ask: "?", ofEarlier: true, levels }, probabilities: [1 - cruel, cruel] },
        reading(GOOD_OR_BAD, [1, 0]),
      ]);
    expect(after(0.05)).toMatchObject({ value: 10, findings: [{ name: "good" }] });
    expect(after(1 / 3)).toMatchObject({ value: 8, findings: [{ name: "cruel" }, { name: "good" }] });
  });

  it("keeps to the scale's range", () => {
    const bad = reading(GOOD_OR_BAD, [0, 1]);
    expect(verdictOf(RANGE, [bad, bad]).value).toBe(-20);
  });

  it("weighs a level's probability by its correction", () => {
    const levels = [{ ...GOOD_OR_BAD[0], weight: 3 }, GOOD_OR_BAD[1]];
    expect(verdictOf(RANGE, [reading(levels, [0.25, 0.75])]).value).toBe(-3);
  });

  it("reports the label with the most probability in all, and finds the likeliest level under it", () => {
    const levels = [
      { name: "heard", label: "confirms", value: 5 },
      { name: "pushed", label: "conflicts", value: -5 },
      { name: "attacked", label: "conflicts", value: -15 },
    ];
    const { labels, findings } = verdictOf(RANGE, [reading(levels, [0.4, 0.25, 0.35], "strategy")]);
    expect(labels).toEqual({ strategy: "conflicts" });
    expect(findings).toEqual([levels[2]]);
  });
});
