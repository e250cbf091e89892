import { and, eq, gt, isNull } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { classes, invitations } from "../../db/schema/classroom.ts";
import { Problem } from "../../problem.ts";
import { findAccount } from "../accounts/account.ts";
import { byName } from "../accounts/people.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { inDays, newCode } from "../link.ts";

export type Invitation = typeof invitations.$inferSelect;
export type Invitee = Pick<Invitation, "name" | "email">;

const INVITATION_DAYS = 30;

const unexpired = () => gt(invitations.expiresAt, new Date());
const to = (classId: string | null) =>
  classId === null ? isNull(invitations.classId) : eq(invitations.classId, classId);

/** Inviting someone again renews their link, so that one which has been sent keeps working. */
export function invite(classId: string | null, { name, email }: Invitee): void {
  const fresh = { name, expiresAt: inDays(INVITATION_DAYS) };
  const theirs = and(to(classId), eq(invitations.email, email));
  if (db().update(invitations).set(fresh).where(theirs).run().changes > 0) return;
  db()
    .insert(invitations)
    .values({ code: newCode(), classId, email, ...fresh })
    .run();
}

export function inviteInstructor(invitee: Invitee): void {
  if (findAccount(invitee.email)) {
    throw new Problem(
      "conflict",
      "email: This person has an account. Change their role in the list.",
      "email",
    );
  }
  invite(null, invitee);
}

/** Who has yet to join a class or, with null, to join as an instructor. */
export function pendingInvitations(classId: string | null): Invitation[] {
  return db()
    .select()
    .from(invitations)
    .where(and(to(classId), unexpired()))
    .all()
    .sort(byName);
}

export function findInvitation(code: string): Invitation | undefined {
  return db()
    .select()
    .from(invitations)
    .where(and(eq(invitations.code, code), unexpired()))
    .get();
}

/** The classes that have invited someone who has an account. */
export function invitationsFor({ email, role }: Viewer) {
  if (role !== "trainee") return [];
  return db()
    .select({ code: invitations.code, className: classes.name })
    .from(invitations)
    .innerJoin(classes, eq(classes.id, invitations.classId))
    .where(and(eq(invitations.email, email), unexpired()))
    .all();
}

export function withdrawInvitation(code: string): void {
  db().delete(invitations).where(eq(invitations.code, code)).run();
}
