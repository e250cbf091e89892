import { and, eq, isNotNull } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { marks, works } from "../../db/schema/classroom.ts";
import { debriefs } from "../../db/schema/feedback.ts";
import type { Scores } from "../../feedback/rubric/items.ts";
import { latestScores } from "../review/grade.ts";

/** The assigned work of a class, or of one of its assignments. */
export function assignedIn(classId: string, assignmentId?: string) {
  const set = assignmentId ? eq(works.assignmentId, assignmentId) : isNotNull(works.assignmentId);
  return and(eq(works.classId, classId), set);
}

export interface ScoredWork {
  id: number;
  userId: string;
  /** The model's. */
  draft: Scores;
  /** The instructors'. */
  scores: Scores;
  /** Those of the instructors' that were given one by one, and not by accepting the draft. */
  considered: Scores;
}

export function scoredWork(classId: string, assignmentId?: string): ScoredWork[] {
  const where = assignedIn(classId, assignmentId);
  const scores = latestScores(where);
  // A draft is only ever accepted for an item with no score, so a considered score is always the later one.
  const considered = latestScores(and(where, eq(marks.accepted, false)));
  return db()
    .select({ id: works.id, userId: works.userId, draft: debriefs.scores })
    .from(works)
    .leftJoin(debriefs, eq(debriefs.sessionId, works.sessionId))
    .where(where)
    .all()
    .map(({ id, userId, draft }) => ({
      id,
      userId,
      draft: draft ?? {},
      scores: scores.get(id) ?? {},
      considered: considered.get(id) ?? {},
    }));
}
