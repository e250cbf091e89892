import type { Estimate, Quantity } from "./interval.ts";

// The browser formats figures too, so this file imports only types.

export function formatValue({ kind }: Quantity, value: number): string {
  if (kind === "share") return `${Math.round(value * 100)}%`;
  const size = Math.abs(value);
  return value.toLocaleString("en", { maximumFractionDigits: size < 1 ? 2 : size < 100 ? 1 : 0 });
}

/** What stands beside a value: its 95% interval and its n. */
export function formatSpread(quantity: Quantity, { low, high, n }: Estimate): string {
  if (low === null || high === null) return `n = ${n}, too few for an interval`;
  return `${formatValue(quantity, low)} to ${formatValue(quantity, high)}, n = ${n}`;
}

export function formatTarget(quantity: Quantity, { min, max = 0 }: { min?: number; max?: number }): string {
  return min === undefined
    ? `at most ${formatValue(quantity, max)}`
    : `at least ${formatValue(quantity, min)}`;
}
