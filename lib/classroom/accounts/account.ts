import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { db } from "../../db/connection.ts";
import { credentials, users } from "../../db/schema/accounts.ts";
import type { Role } from "./viewer.ts";

export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email("Enter an email address."));
export const passwordSchema = z
  .string()
  .min(8, "Use at least 8 characters.")
  .max(128, "Use 128 characters at most.");

export const newAccountSchema = z.object({
  name: z.string().trim().min(1, "Enter your name.").max(100, "Use 100 characters at most."),
  email: emailSchema,
  password: passwordSchema,
});

export type NewAccount = z.infer<typeof newAccountSchema>;

/**
 * Makes an account. `admit` gives its role, or throws. It runs in the same transaction, so that two people
 * cannot both use one chance to join; better-auth's own sign-up cannot be atomic on better-sqlite3.
 */
export async function createAccount(
  { name, email, password }: NewAccount,
  admit: () => Role,
): Promise<string> {
  const hash = await hashPassword(password);
  return db().transaction((tx) => {
    const { id } = tx.insert(users).values({ name, email, role: admit() }).returning().get();
    tx.insert(credentials)
      .values({ userId: id, accountId: id, providerId: "credential", password: hash })
      .run();
    return id;
  });
}
