import { engineOf } from "../engines/registry.ts";
import type { Log } from "../sessions/log.ts";
import { briefOf, cautionOn, viewOf } from "../sessions/view.ts";
import { courseOf, keyMoments } from "./course.ts";

/** What it takes to step through a session. It holds the answers. */
export function replayOf(log: Log) {
  const { turns, open, ending } = viewOf(log, "dialogue");
  const course = courseOf(log);
  return {
    brief: briefOf(log),
    turns,
    unanswered: open?.text,
    ending,
    panel: engineOf(log.scene.engine).view(log, "answers"),
    caution: cautionOn(log),
    course,
    keyMoments: keyMoments(course),
  };
}

export type ReplayData = ReturnType<typeof replayOf>;
