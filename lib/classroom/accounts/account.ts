import { hashPassword } from "better-auth/crypto";
import { eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { credentials, users } from "../../db/schema/accounts.ts";
import { Problem } from "../../problem.ts";
import type { NewAccount } from "./fields.ts";
import type { Role, Viewer } from "./viewer.ts";

export function findAccount(email: string) {
  return db().select().from(users).where(eq(users.email, email)).get();
}

interface Admission {
  /** Gives the new account's role, or throws. */
  admit(): Role;
  enrol?(account: Viewer): void;
}

/**
 * Makes an account. Its admission runs in the same transaction, so that two people cannot both use one
 * chance to join; better-auth's own sign-up cannot be atomic on better-sqlite3.
 */
export async function createAccount(
  { name, email, password }: NewAccount,
  { admit, enrol }: Admission,
): Promise<Viewer> {
  // Asked before the hashing too, so that a stranger cannot keep the server busy with it.
  admit();
  const hash = await hashPassword(password);
  return db().transaction((tx) => {
    const role = admit();
    if (findAccount(email)) {
      throw new Problem(
        "conflict",
        "email: This email has an account already. Sign in with it instead.",
        "email",
      );
    }
    const account = tx.insert(users).values({ name, email, role }).returning().get();
    tx.insert(credentials)
      .values({ userId: account.id, accountId: account.id, providerId: "credential", password: hash })
      .run();
    enrol?.(account);
    return account;
  });
}
