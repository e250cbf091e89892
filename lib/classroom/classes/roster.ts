import { db } from "../../db/connection.ts";
import { Problem } from "../../problem.ts";
import { invite, pendingInvitations } from "./invitations.ts";
import { membersOf } from "./members.ts";
import { readRoster } from "./roster-file.ts";

/** What importing this text would do. It does not tell who has an account in another class. */
export function previewRoster(classId: string, text: string) {
  const emails = (people: { email: string }[]) => new Set(people.map(({ email }) => email));
  const members = emails([...membersOf(classId, "trainee"), ...membersOf(classId, "instructor")]);
  const invited = emails(pendingInvitations(classId));
  const standing = (email: string) =>
    members.has(email) ? "member" : invited.has(email) ? "invited" : "new";
  const roster = readRoster(text);
  return {
    ...roster,
    people: roster.people.map((person) => ({ ...person, standing: standing(person.email) }) as const),
  };
}

export type RosterPreview = ReturnType<typeof previewRoster>;

/**
 * Invites everyone, or nobody. Even people who have an account must accept: otherwise an instructor could
 * make anyone their trainee, and then reset that person's password.
 */
export function importRoster(classId: string, text: string): number {
  const { people, faults } = previewRoster(classId, text);
  const [fault] = faults;
  if (fault) throw new Problem("invalid_input", `Row ${fault.row}: ${fault.message} Nobody was imported.`);
  const invitees = people.filter(({ standing }) => standing !== "member");
  db().transaction(() => {
    for (const invitee of invitees) invite(classId, invitee);
  });
  return invitees.length;
}
