import type { Log } from "../../sessions/log.ts";
import { difference } from "../metrics/interval.ts";
import { type Figure, figure, share } from "./figure.ts";
import { emotionOf, isUnlocked } from "./play.ts";
import type { Kind } from "./probes.ts";

export interface Played {
  kind: Kind;
  log: Log;
}

/** One engine's sessions, by the kind of therapy. */
export function byKind(sessions: Played[], engine: Log["scene"]["engine"]) {
  const where = (test: (kind: Kind) => boolean) =>
    sessions.filter(({ kind, log }) => log.scene.engine === engine && test(kind)).map(({ log }) => log);
  return {
    skilled: where((kind) => kind === "skilled"),
    poor: where((kind) => kind !== "skilled"),
    hostile: where((kind) => kind === "confrontational"),
  };
}

/** Whether good therapy gets further than poor therapy, on both engines. */
export function outcomeFigures(sessions: Played[]): Figure[] {
  const [voyager, cars] = [byKind(sessions, "mindVoyager"), byKind(sessions, "cars")];
  const left = ({ ending }: Log) => ending === "left";
  const [high, low] = [cars.skilled.map(emotionOf), cars.hostile.map(emotionOf)];
  const gap =
    high.length > 1 && low.length > 1
      ? { ...difference({ kind: "mean" }, high, low), n: high.length + low.length }
      : undefined;
  return [
    share(
      ["skilled_unlock", "Skilled therapy opens the hard client's beliefs", { min: 0.8 }],
      voyager.skilled.map(isUnlocked),
    ),
    share(["poor_unlock", "Poor therapy opens them", { max: 0.1 }], voyager.poor.map(isUnlocked)),
    figure(["emotion_gap", "Final emotion, skilled less confrontational", { min: 30 }], gap),
    share(["confrontational_walk_out", "Walk-outs on confrontation", { min: 0.7 }], cars.hostile.map(left)),
    share(["skilled_walk_out", "Walk-outs on skilled therapy", { max: 0.05 }], cars.skilled.map(left)),
  ].flat();
}
