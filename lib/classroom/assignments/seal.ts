import { and, eq, inArray, isNotNull, isNull, notExists, or, sql } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { prepared } from "../../db/prepared.ts";
import { assignments, memberships, works } from "../../db/schema/classroom.ts";
import type { Viewer } from "../accounts/viewer.ts";

interface Client {
  caseId: string;
  clientName: string;
}

const selectSealedExams = prepared(() => {
  const userId = sql.placeholder("userId");
  const own = eq(works.userId, userId);
  const attended = db()
    .select({ id: memberships.classId })
    .from(memberships)
    .where(eq(memberships.userId, userId));
  const attempted = db().select({ id: works.assignmentId }).from(works).where(own);
  const released = db()
    .select({ id: works.id })
    .from(works)
    .where(and(eq(works.assignmentId, assignments.id), own, isNotNull(works.releasedAt)));
  return db()
    .select({ caseId: assignments.caseId, clientName: assignments.clientName })
    .from(assignments)
    .where(
      and(
        or(inArray(assignments.classId, attended), inArray(assignments.id, attempted)),
        eq(assignments.mode, "exam"),
        isNull(assignments.releasedAt),
        notExists(released),
      ),
    );
});

/**
 * Tells which clients are in an exam that has not been released to this viewer. A client is known by name
 * too, so that a copy of the case is no way round. Leaving the class does not lift the seal on an attempt.
 */
export function sealFor(viewer: Viewer): (client: Client) => boolean {
  if (viewer.role !== "trainee") return () => false;
  const exams = selectSealedExams().all({ userId: viewer.id });
  return (client) =>
    exams.some((exam) => exam.caseId === client.caseId || exam.clientName === client.clientName);
}
