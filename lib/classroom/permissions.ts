import { Problem } from "../problem.ts";
import { findSession, type Session } from "../sessions/store.ts";
import type { Sight } from "../sessions/view.ts";
import type { Viewer } from "./accounts/viewer.ts";
import { type Assignment, findAssignment } from "./assignments/assignment.ts";
import { sealFor } from "./assignments/seal.ts";
import { allowanceOf } from "./budget.ts";
import { type Class, classesOf, findClass, untaughtClasses } from "./classes/class.ts";
import { findInvitation } from "./classes/invitations.ts";
import { roleIn } from "./classes/members.ts";
import { findWork, isSpent, type Work } from "./work.ts";

// Whatever is not the viewer's to see looks the same as what does not exist. The owner runs the server, and
// is no more a reader of other people's sessions than any instructor.

export function requireOwner(viewer: Viewer): void {
  if (viewer.role !== "owner") throw new Problem("forbidden", "Only the owner can do that.");
}

export const isStaff = (viewer: Viewer): boolean => viewer.role !== "trainee";

export function requireStaff(viewer: Viewer): void {
  if (!isStaff(viewer)) throw new Problem("forbidden", "Only an instructor can do that.");
}

/** Throws once a trainee has used the day's tokens. */
export function requireBudget(viewer: Viewer): void {
  const allowance = allowanceOf(viewer);
  if (allowance && allowance.spent >= allowance.limit) throw new Problem("over_budget");
}

const teaches = (viewer: Viewer, classId: string) => roleIn(classId, viewer.id) === "instructor";
const attends = (viewer: Viewer, classId: string) => roleIn(classId, viewer.id) === "trainee";

function found<Value>(value: Value | undefined, isVisible: (value: Value) => boolean): Value {
  if (value === undefined || !isVisible(value)) throw new Problem("not_found");
  return value;
}

export function requireTeaches(viewer: Viewer, classId: string): Class {
  return found(findClass(classId), ({ id }) => teaches(viewer, id));
}

export function requireAttends(viewer: Viewer, classId: string): Class {
  return found(findClass(classId), ({ id }) => attends(viewer, id));
}

/** The owner can give away only a class that has no instructor, and so cannot let themselves into any other. */
export function requireMayHandOver(viewer: Viewer, classId: string): void {
  requireOwner(viewer);
  if (!untaughtClasses().some(({ id }) => id === classId)) throw new Problem("not_found");
}

export function requireMayWithdraw(viewer: Viewer, code: string): void {
  found(findInvitation(code), ({ classId }) =>
    classId ? teaches(viewer, classId) : viewer.role === "owner",
  );
}

/** The owner may reset anyone else's password, and an instructor those of their own trainees. */
export function requireMayReset(viewer: Viewer, userId: string): void {
  const isTheirs = classesOf({ id: userId }).some(
    ({ id, role }) => role === "trainee" && teaches(viewer, id),
  );
  if (userId === viewer.id || !(viewer.role === "owner" || isTheirs)) throw new Problem("forbidden");
}

export function requireTaughtAssignment(viewer: Viewer, id: string): Assignment {
  return found(findAssignment(id), ({ classId }) => teaches(viewer, classId));
}

/** An assignment that has been set for the viewer. */
export function requireSetAssignment(viewer: Viewer, id: string): Assignment {
  return found(findAssignment(id), ({ classId }) => attends(viewer, classId));
}

/** Work in one of the viewer's classes, which may still be under way. */
export function requireTaughtWork(viewer: Viewer, sessionId: string): Work {
  return found(findWork(sessionId), ({ classId }) => teaches(viewer, classId));
}

export function requireReviewableWork(viewer: Viewer, sessionId: string): Work {
  return found(findWork(sessionId), (work) => work.ending !== null && teaches(viewer, work.classId));
}

/** Work whose grade and comments the viewer may read and answer: as its reviewer or, once released, its trainee. */
export function requireDiscussableWork(viewer: Viewer, sessionId: string): Work {
  const work = findWork(sessionId);
  return work?.userId === viewer.id && work.releasedAt ? work : requireReviewableWork(viewer, sessionId);
}

/** The viewer's own session, or finished work in their class. A running one is open only to the live view. */
export function requireReadableSession(viewer: Viewer, id: string): Session {
  // A lab session shows its whole client, which someone who has since been made a trainee may not read.
  const session = found(findSession(id), ({ origin }) => origin !== "lab" || isStaff(viewer));
  if (session.userId !== viewer.id) requireReviewableWork(viewer, id);
  return session;
}

/** A session in which the viewer is the therapist. */
export function requireOwnSession(viewer: Viewer, id: string): Session {
  return found(findSession(id), ({ userId, origin }) => userId === viewer.id && origin === "practice");
}

/** Whether an exam that has not been released keeps this client's inside from the viewer, in every session. */
export function isSealed(viewer: Viewer, client: Pick<Session, "caseId" | "clientName">): boolean {
  return sealFor(viewer)(client);
}

export function requireUnsealed(viewer: Viewer, client: Pick<Session, "caseId" | "clientName">): void {
  if (!isSealed(viewer, client)) return;
  throw new Problem(
    "forbidden",
    `${client.clientName} is kept for an exam until your instructor releases it.`,
  );
}

/** The most that a viewer who may read this session may see of its client. */
export function sightOf(viewer: Viewer, session: Session): Sight {
  if (session.userId !== viewer.id || session.origin === "lab") return "answers";
  if (isSealed(viewer, session)) return "dialogue";
  if (session.answersSeenAt) return "answers";
  return session.mode === "exam" ? "dialogue" : "earned";
}

/** The consulting room never shows more than was earned. The answers belong to the debrief. */
export function sightInRoom(viewer: Viewer, session: Session): Sight {
  return sightOf(viewer, session) === "dialogue" ? "dialogue" : "earned";
}

/** Whether the viewer may open the answers to their own finished session, by a formulation or by skipping it. */
export function mayOpenAnswers(viewer: Viewer, session: Session): boolean {
  return session.userId === viewer.id && session.ending !== null && !isSealed(viewer, session);
}

/** Whether the viewer may open the answers without handing in a formulation first. */
export function maySkipFormulation(viewer: Viewer, session: Session): boolean {
  const needed = findWork(session.id)?.needsFormulation ?? session.mode === "exam";
  return !needed && mayOpenAnswers(viewer, session);
}

/** Throws unless the viewer may have the model work for them on this session now: a turn or a hint. */
export function requireMayContinue(viewer: Viewer, session: Session): void {
  if (session.userId !== viewer.id) throw new Problem("forbidden");
  const work = findWork(session.id);
  const attempt = work?.assignmentId ? work : undefined;
  if (attempt && isSpent(attempt)) throw new Problem("conflict", "This attempt has reached its limit.");
  if (attempt && !attends(viewer, attempt.classId))
    throw new Problem("forbidden", "You have left this class.");
  if (attempt?.mode !== "exam") requireUnsealed(viewer, session);
  // An attempt against the clock cannot wait for tomorrow's allowance, and the clock bounds what it costs.
  if (!attempt?.minuteLimit) requireBudget(viewer);
}

/** Throws unless the viewer may try a turn of this session again. A branch is free practice. */
export function requireMayBranch(viewer: Viewer, session: Session): void {
  if (session.userId !== viewer.id || session.origin !== "practice") throw new Problem("forbidden");
  requireUnsealed(viewer, session);
  if (sightOf(viewer, session) !== "answers") throw new Problem("forbidden", "Open the debrief first.");
  requireBudget(viewer);
}

export function mayDelete(viewer: Viewer, session: Session): boolean {
  return session.userId === viewer.id && !findWork(session.id)?.assignmentId;
}

export function requireMayDelete(viewer: Viewer, session: Session): void {
  if (mayDelete(viewer, session)) return;
  throw new Problem(
    "forbidden",
    "Only your own free practice can be deleted. Assigned work stays with its class.",
  );
}
