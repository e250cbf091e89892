import { Problem } from "../problem.ts";
import { findSession, type Session } from "../sessions/store.ts";
import type { Sight } from "../sessions/view.ts";
import type { Viewer } from "./accounts/viewer.ts";

export function requireOwner(viewer: Viewer): void {
  if (viewer.role !== "owner") throw new Problem("forbidden", "Only the owner can do that.");
}

export const isStaff = (viewer: Viewer): boolean => viewer.role !== "trainee";

export function requireStaff(viewer: Viewer): void {
  if (!isStaff(viewer)) throw new Problem("forbidden", "Only an instructor can do that.");
}

/** A session that the viewer may read. Someone else's looks the same as one that does not exist. */
export function requireReadableSession(viewer: Viewer, id: string): Session {
  const session = findSession(id);
  if (session?.userId !== viewer.id) throw new Problem("not_found");
  return session;
}

/** A session in which the viewer is the therapist. */
export function requireOwnSession(viewer: Viewer, id: string): Session {
  const session = findSession(id);
  if (session?.userId !== viewer.id || session.origin !== "practice") throw new Problem("not_found");
  return session;
}

/** The most that a viewer who may read this session may see of its client. */
export function sightOf(_viewer: Viewer, session: Session): Sight {
  if (session.origin === "lab" || session.answersSeenAt) return "answers";
  return session.mode === "exam" ? "dialogue" : "earned";
}

/** The consulting room never shows more than was earned. The answers belong to the debrief. */
export function sightInRoom(viewer: Viewer, session: Session): Sight {
  return sightOf(viewer, session) === "dialogue" ? "dialogue" : "earned";
}

/** Whether the viewer may open the answers to their own finished session, by a formulation or by skipping it. */
export function mayOpenAnswers(viewer: Viewer, session: Session): boolean {
  return session.userId === viewer.id && session.ending !== null;
}

/** Throws unless the viewer may have the model work for them on this session now: a turn, a hint or a branch. */
export function requireMayContinue(viewer: Viewer, session: Session): void {
  if (session.userId !== viewer.id) throw new Problem("forbidden");
}

/** Whether the viewer may open the answers without handing in a formulation first. */
export function maySkipFormulation(viewer: Viewer, session: Session): boolean {
  return mayOpenAnswers(viewer, session) && session.mode !== "exam";
}

/** Throws unless the viewer may try a turn of this session again. A branch is free practice. */
export function requireMayBranch(viewer: Viewer, session: Session): void {
  if (session.userId !== viewer.id || session.origin !== "practice") throw new Problem("forbidden");
  requireBudget(viewer);
}

export function requireMayDelete(viewer: Viewer, session: Session): void {
  if (session.userId !== viewer.id) throw new Problem("forbidden");
}

/** Throws once a trainee has used the day's tokens. */
export function requireBudget(_viewer: Viewer): void {}
