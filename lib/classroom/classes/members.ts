import { and, eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { users } from "../../db/schema/accounts.ts";
import { invitations, memberships } from "../../db/schema/classroom.ts";
import { Problem } from "../../problem.ts";
import { findAccount } from "../accounts/account.ts";
import { byName, PERSON } from "../accounts/people.ts";
import type { Viewer } from "../accounts/viewer.ts";

type ClassRole = typeof memberships.$inferSelect.role;

const membership = (classId: string, userId: string) =>
  and(eq(memberships.classId, classId), eq(memberships.userId, userId));

export function roleIn(classId: string, userId: string): ClassRole | undefined {
  return db().select().from(memberships).where(membership(classId, userId)).get()?.role;
}

export function membersOf(classId: string, role: ClassRole): Viewer[] {
  return db()
    .select(PERSON)
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.classId, classId), eq(memberships.role, role)))
    .all()
    .sort(byName);
}

/** However a trainee comes in, their invitation to that class is used up. */
export function enrol(classId: string, trainee: Viewer): void {
  if (trainee.role !== "trainee") {
    throw new Problem(
      "forbidden",
      "This link is for trainees. To teach the class, ask its instructor to add you.",
    );
  }
  db().transaction((tx) => {
    tx.insert(memberships)
      .values({ classId, userId: trainee.id, role: "trainee" })
      .onConflictDoNothing()
      .run();
    tx.delete(invitations)
      .where(and(eq(invitations.classId, classId), eq(invitations.email, trainee.email)))
      .run();
  });
}

export function addInstructor(classId: string, email: string): void {
  const account = findAccount(email);
  if (!account || account.role === "trainee") {
    throw new Problem(
      "invalid_input",
      "email: No instructor has this email. The owner can invite them.",
      "email",
    );
  }
  db()
    .insert(memberships)
    .values({ classId, userId: account.id, role: "instructor" })
    .onConflictDoNothing()
    .run();
}

/** Work that a trainee has done for the class stays in its records. */
export function removeMember(classId: string, userId: string): void {
  if (roleIn(classId, userId) === "instructor" && membersOf(classId, "instructor").length === 1) {
    throw new Problem("conflict", "A class needs an instructor. Add another first, or delete the class.");
  }
  db().delete(memberships).where(membership(classId, userId)).run();
}
