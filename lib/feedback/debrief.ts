import { engineOf } from "../engines/registry.ts";
import { readLog, type Session } from "../sessions/store.ts";
import { briefOf, viewOf } from "../sessions/view.ts";
import { courseOf, keyMoments } from "./course.ts";
import { readFeedback } from "./feedback.ts";
import { readFormulation } from "./formulation/store.ts";
import { readHints } from "./hints.ts";
import { rubricItems } from "./rubric/rubric.ts";
import { talkShare } from "./tally.ts";

/** Everything that a debrief shows, with no model call. Only for a viewer whose sight is "answers". */
export function loadDebrief(session: Session) {
  const log = readLog(session);
  const engine = engineOf(session.engine);
  const { turns, open, ending } = viewOf(log, "dialogue");
  const course = courseOf(log);
  const { entries, handedInAt } = readFormulation(session.id);
  return {
    sessionId: session.id,
    brief: briefOf(log),
    turns,
    unanswered: open?.text,
    ending,
    branchTurn: session.branchTurn,
    panel: engine.view(log, "answers"),
    course,
    keyMoments: keyMoments(course),
    hints: readHints(session.id),
    talkShare: talkShare(log),
    truths: engine.insight.truths(log),
    /** Absent unless it was handed in: a draft is the trainee's alone. */
    formulation: handedInAt ? entries : undefined,
    rubric: rubricItems().map(({ lines: _, ...item }) => item),
    feedback: readFeedback(session),
  };
}

export type DebriefData = ReturnType<typeof loadDebrief>;
