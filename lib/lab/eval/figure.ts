import { type Estimate, estimate, type Quantity } from "../metrics/interval.ts";

interface Target {
  min?: number;
  max?: number;
}

/** One measured row. */
export interface Figure extends Estimate {
  key: string;
  title: string;
  quantity: Quantity;
  target: Target;
  /** Whether the value, not its interval, is on target. */
  met: boolean;
}

type Row = [key: string, title: string, target: Target];

/** No figure when nothing was measured. */
export function figure(
  [key, title, target]: Row,
  measured?: Estimate,
  quantity: Quantity = { kind: "mean" },
): Figure[] {
  if (!measured) return [];
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = target;
  return [{ key, title, quantity, ...measured, target, met: measured.value >= min && measured.value <= max }];
}

export function share(row: Row, outcomes: boolean[]): Figure[] {
  return figure(row, estimate({ kind: "share" }, outcomes.map(Number)), { kind: "share" });
}
