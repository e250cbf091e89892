import { expect, test } from "vitest";
import { fitRidge } from "./ridge.ts";

const wobble = (row, column) => Math.sin(row * 12.9898 + column * 78.233 + row * column) / 2;
const sample = (row, kind) =>
  Array.from({ length: 40 }, (_, column) => 7 + wobble(row, column) + (column % 3 === kind ? 1 : 0));
const kinds = Array.from({ length: 24 }, (_, row) => row % 3);
const samples = kinds.map((kind, row) => sample(row, kind));
const top = (scores) => scores.indexOf(Math.max(...scores));

test("a fit names the class of samples that it has not seen, from their raw features", () => {
  const { levels, leftOut } = fitRidge(samples, kinds, 0.04);
  const scores = (values) =>
    levels.map(({ bias, weights }) => weights.reduce((sum, weight, at) => sum + weight * values[at], bias));
  expect([0, 1, 2].map((kind) => top(scores(sample(100, kind))))).toEqual([0, 1, 2]);
  expect(leftOut.map(top)).toEqual(kinds);
});

test("a sample that is left out does not see its own label", () => {
  expect(top(fitRidge(samples, kinds.with(0, 1), 0.04).leftOut[0])).toBe(0);
});
