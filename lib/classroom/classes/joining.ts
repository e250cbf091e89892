import { eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { classes } from "../../db/schema/classroom.ts";
import { Problem } from "../../problem.ts";
import { createAccount } from "../accounts/account.ts";
import type { NewAccount } from "../accounts/fields.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { type Class, findClass } from "./class.ts";
import { findInvitation, type Invitee, withdrawInvitation } from "./invitations.ts";
import { enrol } from "./members.ts";

/** What a join link opens: a class or else an instructor's account, to anyone or to one person. */
interface Entrance {
  class?: Class;
  invitee?: Invitee;
}

export function findEntrance(code: string): Entrance | undefined {
  const open = db().select().from(classes).where(eq(classes.joinCode, code)).get();
  if (open) return { class: open };
  const invitee = findInvitation(code);
  return invitee && { invitee, class: invitee.classId ? findClass(invitee.classId) : undefined };
}

function requireEntrance(code: string, email: string): Entrance {
  const entrance = findEntrance(code);
  if (!entrance) throw new Problem("not_found", "This link no longer works. Ask for a new one.");
  if (entrance.invitee && entrance.invitee.email !== email) {
    throw new Problem("forbidden", `This link is for ${entrance.invitee.email}.`);
  }
  return entrance;
}

/** The only way to an account, apart from the owner's. */
export function register(code: string, account: NewAccount): Promise<Viewer> {
  return createAccount(account, {
    admit: () => (requireEntrance(code, account.email).class ? "trainee" : "instructor"),
    enrol: (person) => (person.role === "trainee" ? joinClass(code, person) : withdrawInvitation(code)),
  });
}

/** A link never changes a role: emails are not verified, so anyone might have registered under this one. */
export function joinClass(code: string, viewer: Viewer): void {
  const entrance = requireEntrance(code, viewer.email);
  if (!entrance.class)
    throw new Problem("conflict", "You have an account. Ask the owner to change your role.");
  enrol(entrance.class.id, viewer);
}
