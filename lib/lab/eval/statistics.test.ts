import { median } from "simple-statistics";
import { expect, test } from "vitest";
import { auc, bootstrapped } from "./statistics.ts";

test("the AUC is the share of pairs in the right order, with a tie as half", () => {
  expect(auc([3, 5], [1, 3, 6])).toMatchObject({ value: 3.5 / 6, n: 5 });
  expect(auc([2, 2], [2, 2, 2])).toMatchObject({ value: 0.5, low: 0.5, high: 0.5 });
});

test("an empty group gives no figure", () => {
  expect(auc([1], [])).toBeUndefined();
});

test("a bootstrap interval holds the value, narrows with more data, and is the same each time", () => {
  const ofSize = (length) => bootstrapped([Array.from({ length }, (_, at) => at / length)], median);
  const [few, many] = [ofSize(11), ofSize(101)];
  expect(few.low).toBeLessThan(few.value);
  expect(few.high).toBeGreaterThan(few.value);
  expect(many.high - many.low).toBeLessThan((few.high - few.low) / 2);
  expect(ofSize(11)).toEqual(few);
});
