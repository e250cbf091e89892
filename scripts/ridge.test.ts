import { expect, test } from "vitest";
import { fitRidge } from "./ridge.ts";

const wobble = (row, column) => Math.sin(row * 12.9898 + column * 78.233 + row * column) / 2;
const featuresOf = (row, level) =>
  Array.from({ length: 40 }, (_, column) => 7 + wobble(row, column) + (column % 3 === level ? 1 : 0));
const samples = Array.from({ length: 24 }, (_, row) => ({
  features: featuresOf(row, row % 3),
  level: row % 3,
  group: Math.floor(row / 4),
}));
const top = (scores) => scores.indexOf(Math.max(...scores));

test("a fit names the level of samples that it has not seen, from their raw features", () => {
  const { levels, leftOut } = fitRidge(samples, 3, 0.04);
  const scores = (values) =>
    levels.map(({ bias, weights }) => weights.reduce((sum, weight, at) => sum + weight * values[at], bias));
  expect([0, 1, 2].map((level) => top(scores(featuresOf(100, level))))).toEqual([0, 1, 2]);
  expect(leftOut.map(top)).toEqual(samples.map(({ level }) => level));
});

test("a sample that is left out sees no label of its own group", () => {
  const mislabelled = { ...samples[0], level: 1 };
  const { leftOut } = fitRidge([mislabelled, mislabelled, ...samples.slice(1)], 3, 0.04);
  expect(top(leftOut[0])).toBe(0);
});
