import { harmIn } from "../engines/reading/levels.ts";
import { engineOf } from "../engines/registry.ts";
import { harmsIn, type Log } from "../sessions/log.ts";
import { briefOf, cautionOn, viewOf } from "../sessions/view.ts";
import { courseOf, keyMoments } from "./course.ts";

/** What it takes to step through a session. It holds the answers. */
export function replayOf(log: Log) {
  const { turns, open, ending } = viewOf(log, "dialogue");
  const course = courseOf(log);
  return {
    brief: briefOf(log),
    turns,
    /** For each turn, how its line was read. Whether its speaker was in danger is for them alone. */
    readings: log.exchanges.map(
      ({ reading }) => reading && { kind: reading.kind, fit: reading.fit, harm: harmIn(reading) },
    ),
    harms: harmsIn(log),
    unanswered: open?.text,
    ending,
    panel: engineOf(log.scene.engine).view(log, "answers"),
    caution: cautionOn(log),
    course,
    keyMoments: keyMoments(course),
  };
}

export type ReplayData = ReturnType<typeof replayOf>;
