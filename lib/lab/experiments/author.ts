import { eq } from "drizzle-orm";
import { ownerAccount } from "../../classroom/accounts/owner.ts";
import { db } from "../../db/connection.ts";
import { users } from "../../db/schema/accounts.ts";
import { experiments } from "../../db/schema/lab.ts";
import { sessions } from "../../db/schema/sessions.ts";

/** Every session belongs to someone. Until there is an owner, this account, which nobody can sign in to, stands in. */
const STAND_IN = {
  id: "command-line",
  name: "Command line",
  email: "command-line@practicum.invalid",
  role: "instructor",
} as const;

/** Whose experiments those of the command line are. */
export function commandLineAuthor(): string {
  const owner = ownerAccount();
  if (!owner) db().insert(users).values(STAND_IN).onConflictDoNothing().run();
  return (owner ?? STAND_IN).id;
}

/** Gives a new owner the experiments that were run before there was one. */
export function handOverExperiments(): void {
  const userId = ownerAccount()?.id;
  if (!userId) return;
  db().transaction((tx) => {
    for (const table of [experiments, sessions]) {
      tx.update(table).set({ userId }).where(eq(table.userId, STAND_IN.id)).run();
    }
    tx.delete(users).where(eq(users.id, STAND_IN.id)).run();
  });
}
