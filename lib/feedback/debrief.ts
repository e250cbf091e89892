import { engineOf } from "../engines/registry.ts";
import { readLog, type Session } from "../sessions/store.ts";
import { readFeedback } from "./feedback.ts";
import { readFormulation } from "./formulation/store.ts";
import { readHints } from "./hints.ts";
import { replayOf } from "./replay.ts";
import { rubricItems } from "./rubric/rubric.ts";
import { talkShare } from "./tally.ts";

/** Everything that a debrief shows, with no model call. Only for a viewer whose sight is "answers". */
export function loadDebrief(session: Session) {
  const log = readLog(session);
  const { entries, handedInAt } = readFormulation(session.id);
  return {
    sessionId: session.id,
    ...replayOf(log),
    branchTurn: session.branchTurn,
    hints: readHints(session.id),
    talkShare: talkShare(log),
    truths: engineOf(session.engine).insight.truths(log),
    /** Absent unless it was handed in: a draft is the trainee's alone. */
    formulation: handedInAt ? entries : undefined,
    rubric: rubricItems().map(({ lines: _, ...item }) => item),
    feedback: readFeedback(session),
  };
}

export type DebriefData = ReturnType<typeof loadDebrief>;
