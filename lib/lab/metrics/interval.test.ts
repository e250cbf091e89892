import fc from "fast-check";
import { expect, test } from "vitest";
import { difference, estimate } from "./interval.ts";

// The expected values were worked out with SciPy 1.17.1 and statsmodels 0.15.0, by the call named in each title.

const SHARE = { kind: "share" };
const MEAN = { kind: "mean" };
const hits = (count, n) => Array.from({ length: n }, (_, index) => Number(index < count));
const between = (low, high) => ({ low: expect.closeTo(low, 5), high: expect.closeTo(high, 5) });

test.each([
  [0, 10, 0, 0.2775328],
  [1, 1, 0.20654931, 1],
  [7, 20, 0.18119182, 0.56714572],
  [81, 263, 0.25528852, 0.36620958],
  [4999, 5000, 0.99886791, 0.99996469],
])("%i of %i agrees with proportion_confint(method='wilson')", (count, n, low, high) => {
  expect(estimate(SHARE, hits(count, n))).toEqual({ value: count / n, n, ...between(low, high) });
});

test.each([
  [[3, 8], 5.5, -26.26551184, 37.26551184],
  [[12, 45, 50, 38, 61, 47], 42.16666667, 24.76480013, 59.56853321],
  [[0.31, 0.42, 0.28, 0.39], 0.35, 0.24525287, 0.45474713],
])("the mean of %j agrees with t.interval", (values, mean, low, high) => {
  expect(estimate(MEAN, values)).toEqual({
    value: expect.closeTo(mean, 5),
    n: values.length,
    ...between(low, high),
  });
});

test.each([
  [56, 70, 48, 80, 0.05243147, 0.33387265],
  [9, 10, 3, 10, 0.17052272, 0.80901797],
  [0, 10, 0, 20, -0.16112516, 0.2775328],
  [4, 4, 0, 4, 0.30718974, 1],
])(
  "%i of %i less %i of %i agrees with confint_proportions_2indep(method='newcomb')",
  (a, n, b, m, low, high) => {
    expect(difference(SHARE, hits(a, n), hits(b, m))).toMatchObject(between(low, high));
  },
);

test.each([
  [[12, 45, 50, 38, 61, 47], [70, 64, 81], -49.45351097, -9.54648903],
  [[3, 3, 3], [1, 2, 1, 2], 0.58130688, 2.41869312],
  [[1.5, 2.5], [10, 30], -143.7347877, 107.7347877],
])("%j less %j agrees with ttest_ind(equal_var=False)", (a, b, low, high) => {
  expect(difference(MEAN, a, b)).toMatchObject(between(low, high));
});

test("an interval ends where its quantity does", () => {
  expect(estimate({ kind: "mean", min: 0, max: 100 }, [75, 10, 55])).toMatchObject({ low: 0, high: 100 });
});

test("one value has no interval, and none has no estimate", () => {
  expect(estimate(MEAN, [4])).toEqual({ value: 4, low: null, high: null, n: 1 });
  expect(estimate(SHARE, [])).toBeUndefined();
});

test("a difference lies inside its interval, and turns round with its groups", () => {
  const group = (max) => fc.array(fc.integer({ min: 0, max }), { minLength: 2, maxLength: 30 });
  for (const [quantity, max] of [
    [SHARE, 1],
    [MEAN, 100],
  ]) {
    fc.assert(
      fc.property(group(max), group(max), (a, b) => {
        const { value, low, high } = difference(quantity, a, b);
        expect(low <= value && value <= high).toBe(true);
        expect(difference(quantity, b, a)).toMatchObject(between(-high, -low));
      }),
    );
  }
});
