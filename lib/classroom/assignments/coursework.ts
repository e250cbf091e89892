import { and, eq } from "drizzle-orm";
import { works } from "../../db/schema/classroom.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { classesOf } from "../classes/class.ts";
import { gradeOf, latestScores } from "../review/grade.ts";
import { selectWorks } from "../work.ts";
import { assignmentsOf } from "./assignment.ts";
import { barToStarting } from "./attempt.ts";
import { endSpentWork } from "./limits.ts";
import { sealFor } from "./seal.ts";

const NEVER = Number.MAX_SAFE_INTEGER;

/** All that has been set for a trainee, soonest due first, with how far they have got. */
export function courseworkOf(viewer: Viewer) {
  const attended = classesOf(viewer).filter(({ role }) => role === "trainee");
  const own = eq(works.userId, viewer.id);
  endSpentWork(own);
  const all = selectWorks(own).orderBy(works.id).all();
  const scores = latestScores(own);
  const sealed = sealFor(viewer);
  return assignmentsOf(attended.map(({ id }) => id))
    .sort((a, b) => (a.dueAt?.getTime() ?? NEVER) - (b.dueAt?.getTime() ?? NEVER))
    .map((assignment) => {
      const attempts = all.filter((work) => work.assignmentId === assignment.id);
      return {
        assignment,
        className: attended.find(({ id }) => id === assignment.classId)?.name,
        bar: barToStarting(assignment, attempts, sealed(assignment)),
        overdue: attempts.length === 0 && (assignment.dueAt?.getTime() ?? NEVER) <= Date.now(),
        attempts: attempts.map(({ id, sessionId, standing, late }) => ({
          sessionId,
          standing,
          late,
          grade: standing === "released" ? gradeOf(scores.get(id)) : undefined,
        })),
      };
    });
}

export type Coursework = ReturnType<typeof courseworkOf>[number];

/** Whether the next move is the trainee's. */
export function isOpen({ attempts, bar }: Coursework): boolean {
  if (attempts.length === 0) return !bar;
  return attempts.some(({ standing }) => standing === "running" || standing === "formulating");
}

/** Reviews that a trainee has not opened since they last changed. */
export function unreadReviews(viewer: Viewer) {
  return selectWorks(and(eq(works.userId, viewer.id), eq(works.newForTrainee, true))).all();
}
