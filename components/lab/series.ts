import type { Selection } from "@/lib/lab/experiments/session-rows.ts";
import type { Point } from "@/lib/lab/metrics/summary.ts";

/** One line of a chart. */
export interface Series {
  label: string;
  points: Point[];
  /** The sessions behind it. */
  selection: Selection;
}

const COLOURS = ["accent", "danger", "caution", "ink", "edge"];
const SHAPES = ["circle", "square", "triangle", "diamond"] as const;

/** A preset keeps its colour and its shape in every chart. Real trainees are dashed and hollow. */
export function lookOf({ selection: { preset = 0, only } }: Series) {
  const colour = `var(--color-${COLOURS[preset % COLOURS.length]})`;
  const real = only === "trainees";
  return {
    colour,
    shape: SHAPES[preset % SHAPES.length] ?? "circle",
    fill: real ? "var(--color-surface)" : colour,
    dashes: real ? "5 4" : undefined,
  };
}
