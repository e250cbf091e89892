/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import { mean, sampleVariance, sum } from "simple-statistics";

/** How a number behaves: 0 or 1 for each session, or an amount, which may be bounded. */
export type Quantity = { kind: "share" } | { kind: "mean"; min?: number; max?: number };

/** A value with its 95% interval. One session's amount has no interval. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
  n: number;
}

export type Difference = Record<"value" | "low" | "high", number>;

const Z = 1.959963984540054;
const tQuantile = (degreesOfFreedom: number) => jStat.studentt.inv(0.975, degreesOfFreedom);

/** Wilson's interval for a share, and Student's t for a mean, cut off where the quantity ends. */
export function estimate(quantity: Quantity, values: number[]): Estimate | undefined {
  const n = values.length;
  if (n === 0) return undefined;
  if (quantity.kind === "share") return { ...wilson(values), n };
  const value = mean(values);
  if (n === 1) return { value, low: null, high: null, n };
  const margin = tQuantile(n - 1) * Math.sqrt(sampleVariance(values) / n);
  const { min = -Infinity, max = Infinity } = quantity;
  return { value, low: Math.max(min, value - margin), high: Math.min(max, value + margin), n };
}

/** The first group less the second: Newcombe's (1998) interval for shares, Welch's for means. Each needs two values. */
export function difference(quantity: Quantity, first: number[], second: number[]): Difference {
  const value = mean(first) - mean(second);
  if (quantity.kind === "share") {
    const [a, b] = [wilson(first), wilson(second)];
    return {
      value,
      low: value - Math.hypot(a.value - a.low, b.high - b.value),
      high: value + Math.hypot(a.high - a.value, b.value - b.low),
    };
  }
  const errorOf = (values: number[]) => sampleVariance(values) / values.length;
  const variance = errorOf(first) + errorOf(second);
  const freedom = variance ** 2 / sum([first, second].map((each) => errorOf(each) ** 2 / (each.length - 1)));
  const margin = variance === 0 ? 0 : tQuantile(freedom) * Math.sqrt(variance);
  return { value, low: value - margin, high: value + margin };
}

function wilson(values: number[]): Difference {
  const n = values.length;
  const value = mean(values);
  const centre = (value + Z ** 2 / (2 * n)) / (1 + Z ** 2 / n);
  const margin = (Z * Math.sqrt((value * (1 - value)) / n + Z ** 2 / (4 * n ** 2))) / (1 + Z ** 2 / n);
  // Rounding would leave an end a hair short of a share of exactly none or all.
  return { value, low: value === 0 ? 0 : centre - margin, high: value === 1 ? 1 : centre + margin };
}
