import { eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { erase } from "../../db/erasure.ts";
import { resetLinks, users } from "../../db/schema/accounts.ts";
import { invitations, memberships } from "../../db/schema/classroom.ts";
import { folded } from "../../folded.ts";
import { Problem } from "../../problem.ts";
import type { Viewer } from "./viewer.ts";

export const PERSON = { id: users.id, name: users.name, email: users.email, role: users.role };

const collator = new Intl.Collator("en");
export const byName = (a: { name: string }, b: { name: string }) => collator.compare(a.name, b.name);

/** Everyone whose name or email has these letters in it: staff first, then by name. */
export function listPeople(search = ""): Viewer[] {
  const wanted = folded(search.trim());
  const isTrainee = (person: Viewer) => Number(person.role === "trainee");
  return db()
    .select(PERSON)
    .from(users)
    .all()
    .filter(({ name, email }) => folded(`${name} ${email}`).includes(wanted))
    .sort((a, b) => isTrainee(a) - isTrainee(b) || byName(a, b));
}

export function requirePerson(id: string): Viewer {
  const person = db().select(PERSON).from(users).where(eq(users.id, id)).get();
  if (!person) throw new Problem("not_found");
  return person;
}

function requireNotOwner(id: string): Viewer {
  const person = requirePerson(id);
  if (person.role === "owner") throw new Problem("conflict", "The owner's account has to stay as it is.");
  return person;
}

/** The person leaves their classes, since nobody may teach as a trainee or sit exams as an instructor. */
export function changeRole(id: string, role: "instructor" | "trainee"): void {
  if (requireNotOwner(id).role === role) return;
  db().transaction((tx) => {
    tx.update(users).set({ role }).where(eq(users.id, id)).run();
    tx.delete(memberships).where(eq(memberships.userId, id)).run();
    // Their instructor may still hold a link, which must not open a colleague's account.
    tx.delete(resetLinks).where(eq(resetLinks.userId, id)).run();
  });
}

/** Removes a person with all that they said and wrote. */
export function eraseAccount(id: string): void {
  const { email } = requireNotOwner(id);
  erase(() => {
    db().delete(invitations).where(eq(invitations.email, email)).run();
    db().delete(users).where(eq(users.id, id)).run();
  });
}
