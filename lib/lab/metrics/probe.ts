import type { Scene, Story } from "../../engines/engine.ts";
import type { Call } from "../../model/model.ts";
import type { Roles } from "../../model/roles.ts";
import type { Quantity } from "./interval.ts";

export interface Metric {
  /** Its name in JSON and CSV. */
  key: string;
  title: string;
  quantity: Quantity;
  /** Why a session may have no value for it. */
  absent?: string;
  /** A headline gets a sentence on whether groups differ. A detail is folded away. */
  rank?: "headline" | "detail";
  /** Set when its value comes from the probe's `assess`. */
  assessed?: boolean;
}

/** What one session gave, by the key of a metric or a curve. A curve starts at turn 0. */
export interface Measures {
  values: Record<string, number | undefined>;
  curves: Record<string, number[]>;
  /** Why the assessed metrics are missing, if their model calls failed. */
  unassessed?: string;
}

/** Settings laid out by turn, for the preset editor. */
export interface Strip {
  summary: string;
  /** Each row has a cell for each turn from the first. */
  rows: { title: string; cells: { text?: string; meaning?: string; decisive?: boolean }[] }[];
  legend: string;
}

/** What the lab knows of one engine. */
export interface Probe<Settings = unknown, State = unknown, Inner = unknown> {
  metrics(scenes: Scene<Settings>[], turns: number): Metric[];
  curves: Metric[];
  /** `turns` is the planned length of a session, which a client may cut short. */
  measure(story: Story<Settings, State, Inner>, turns: number): Measures;
  /** Values that cost model calls, once a session is over. */
  assess?(story: Story<Settings, State, Inner>, roles: Roles, call: Call): Promise<Measures["values"]>;
  strip(scene: Scene<Settings>): Strip;
}

const STRIP_TURNS = { least: 12, most: 40 };

/** The turns that a strip shows: enough to reach its decisive one, within reason. */
export function stripTurns(decisive: number): number[] {
  const length = Math.min(STRIP_TURNS.most, Math.max(STRIP_TURNS.least, decisive));
  return Array.from({ length }, (_, index) => index + 1);
}
