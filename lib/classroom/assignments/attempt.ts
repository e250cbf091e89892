import { and, eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { works } from "../../db/schema/classroom.ts";
import { currentRoles } from "../../model/current.ts";
import { Problem } from "../../problem.ts";
import { createSession } from "../../sessions/store.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { requireBudget, requireSetAssignment } from "../permissions.ts";
import { selectWorks, type Work } from "../work.ts";
import { type Assignment, pinnedSetup } from "./assignment.ts";
import { endSpentWork } from "./limits.ts";
import { sealFor } from "./seal.ts";

/** Why a trainee who has made these attempts cannot start another, if they cannot. */
export function barToStarting(assignment: Assignment, attempts: Work[], sealed: boolean): string | undefined {
  const { mode, releasedAt, dueAt, acceptsLate } = assignment;
  if (attempts.length >= assignment.attempts) return "You have no attempts left.";
  if (mode === "exam" && (releasedAt || attempts.some((each) => each.releasedAt)))
    return "This exam is over.";
  if (dueAt && !acceptsLate && dueAt.getTime() <= Date.now()) return "The due date has passed.";
  if (mode !== "exam" && sealed) return "This client is kept for an exam until your instructor releases it.";
  return undefined;
}

/** Gives the session of the attempt that is under way, or else of a new one. */
export async function startAttempt(viewer: Viewer, assignmentId: string): Promise<string> {
  requireSetAssignment(viewer, assignmentId);
  const { info } = (await currentRoles()).speaker;
  // Nothing is awaited from here on, so two tabs cannot both take the last attempt.
  const assignment = requireSetAssignment(viewer, assignmentId);
  const own = and(eq(works.assignmentId, assignmentId), eq(works.userId, viewer.id));
  endSpentWork(own);
  const attempts = selectWorks(own).all();
  const running = attempts.find((each) => each.standing === "running");
  if (running) return running.sessionId;

  const bar = barToStarting(assignment, attempts, sealFor(viewer)(assignment));
  if (bar) throw new Problem("forbidden", bar);
  requireBudget(viewer);
  const { classId, caseId, mode } = assignment;
  const userId = viewer.id;
  return db().transaction((tx) => {
    const setup = pinnedSetup(assignmentId);
    const { id } = createSession({ userId, origin: "practice", mode, caseId, model: info.name, setup });
    tx.insert(works).values({ sessionId: id, userId, classId, assignmentId }).run();
    return id;
  });
}
