import { and, eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { works } from "../../db/schema/classroom.ts";
import { RUBRIC_ITEMS, type Scores } from "../../feedback/rubric/items.ts";
import { Problem } from "../../problem.ts";
import { type Assignment, updateAssignment } from "../assignments/assignment.ts";
import { endSpentWork, endWork, runningWork } from "../assignments/limits.ts";
import { selectWorks, updateWork, type Work } from "../work.ts";
import { latestScores, scoresOf, undecided } from "./grade.ts";

/** Why this work cannot be released yet, if it cannot. Comments may go out with no scores, but not half a rubric. */
function barToRelease(work: Work, scores: Scores): string | undefined {
  const open = undecided(scores).length;
  if (open > 0 && open < RUBRIC_ITEMS.length) {
    return `Score the rest of the rubric first, or mark it as not observed: ${open} to go.`;
  }
  if (work.mode !== "exam" || !work.assignmentId) return undefined;
  const theirs = and(eq(works.assignmentId, work.assignmentId), eq(works.userId, work.userId));
  endSpentWork(theirs);
  if (runningWork(theirs).length === 0) return undefined;
  return `${work.trainee} is sitting another attempt, and this would show them the answers.`;
}

const open = (work: Work) => updateWork(work.id, { releasedAt: new Date(), newForTrainee: true });

/** Gives the trainee their grade and comments. In an exam it also lifts the seal for them, and ends their attempts. */
export function releaseWork(work: Work): void {
  if (work.releasedAt) return;
  const bar = barToRelease(work, scoresOf(work.id));
  if (bar) throw new Problem("conflict", bar);
  open(work);
}

/** Releases every piece of work whose rubric is complete. */
export function releaseGrades({ id }: Assignment): void {
  const set = eq(works.assignmentId, id);
  const scores = latestScores(set);
  const ready = selectWorks(set)
    .all()
    .filter(
      (work) => !work.releasedAt && scores.has(work.id) && !barToRelease(work, scores.get(work.id) ?? {}),
    );
  db().transaction(() => ready.forEach(open));
}

/** Ends an exam for the whole class, and opens its answers and debriefs. Grades are released by themselves. */
export function releaseAnswers({ id, mode, releasedAt }: Assignment): void {
  if (mode !== "exam" || releasedAt) return;
  for (const work of runningWork(eq(works.assignmentId, id))) endWork(work);
  updateAssignment(id, { releasedAt: new Date() });
}
