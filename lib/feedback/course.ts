import type { Course } from "../engines/insight.ts";
import { engineOf } from "../engines/registry.ts";
import type { Log } from "../sessions/log.ts";

const MOMENTS_OF_A_KIND = 2;

export const courseOf = (log: Log): Course => engineOf(log.scene.engine).insight.course(log);

export interface KeyMoment {
  turn: number;
  kind: "gain" | "loss";
}

/** The largest gains and the largest losses, in the order in which they happened. */
export function keyMoments({ effects }: Course): KeyMoment[] {
  const largest = (kind: KeyMoment["kind"], sign: number) =>
    effects
      .map(({ shift }, index) => ({ turn: index + 1, size: sign * shift }))
      .filter(({ size }) => size > 0)
      .sort((a, b) => b.size - a.size)
      .slice(0, MOMENTS_OF_A_KIND)
      .map(({ turn }) => ({ turn, kind }));
  return [...largest("gain", 1), ...largest("loss", -1)].sort((a, b) => a.turn - b.turn);
}
