import { type Estimate, estimate } from "./interval.ts";
import type { Measures, Metric } from "./probe.ts";

/** An estimate, or the reason why there is none. `note` says why some sessions are not among its n. */
export type Figure =
  | (Estimate & { note?: string })
  | { value: null; low: null; high: null; n: 0; note: string };

export type Point = Estimate & { turn: number };

export const valuesOf = (sessions: Measures[], key: string): number[] =>
  sessions.flatMap(({ values }) => values[key] ?? []);

export function figureOf(metric: Metric, sessions: Measures[]): Figure {
  const found = estimate(metric.quantity, valuesOf(sessions, metric.key));
  const fault = metric.assessed ? sessions.find(({ unassessed }) => unassessed)?.unassessed : undefined;
  if (found) return { ...found, ...(fault && { note: `Missing for some sessions. ${fault}` }) };
  const note = sessions.length === 0 ? "No session has finished." : (fault ?? metric.absent);
  return { value: null, low: null, high: null, n: 0, note: note ?? "No session has a value." };
}

/** Each point rests on the sessions that reached its turn. */
export function curveOf({ key, quantity }: Metric, sessions: Measures[]): Point[] {
  const paths = sessions.map(({ curves }) => curves[key] ?? []);
  const points: Point[] = [];
  for (let turn = 0; ; turn++) {
    const values = paths.map((path) => path[turn]).filter((value) => value !== undefined);
    const point = estimate(quantity, values);
    if (!point) return points;
    points.push({ turn, ...point });
  }
}
