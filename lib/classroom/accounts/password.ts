import { createHash } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { and, eq, gt } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { credentials, resetLinks, signIns, users } from "../../db/schema/accounts.ts";
import { Problem } from "../../problem.ts";
import { inDays, newCode } from "../link.ts";
import { auth } from "./auth.ts";
import { requirePerson } from "./people.ts";
import { tryPassword } from "./sign-in.ts";
import type { Viewer } from "./viewer.ts";

const RESET_DAYS = 2;

const hashOf = (code: string) => createHash("sha256").update(code).digest("hex");

/** The path of a link that sets this person's password once. It takes the place of any earlier one. */
export function createResetLink(userId: string): string {
  requirePerson(userId);
  const code = newCode();
  const link = { hash: hashOf(code), expiresAt: inDays(RESET_DAYS) };
  db()
    .insert(resetLinks)
    .values({ userId, ...link })
    .onConflictDoUpdate({ target: resetLinks.userId, set: link })
    .run();
  return `/reset/${code}`;
}

/** Whose password this link sets, while it is good. */
export function holderOfReset(code: string) {
  return db()
    .select({ id: users.id, email: users.email })
    .from(resetLinks)
    .innerJoin(users, eq(users.id, resetLinks.userId))
    .where(and(eq(resetLinks.hash, hashOf(code)), gt(resetLinks.expiresAt, new Date())))
    .get();
}

export async function resetPassword(code: string, password: string): Promise<{ email: string }> {
  const requireHolder = () => {
    const holder = holderOfReset(code);
    if (!holder) throw new Problem("not_found", "This link has been used or has expired. Ask for a new one.");
    return holder;
  };
  requireHolder();
  const hash = await hashPassword(password);
  // The link may have been used while the password was hashed.
  const holder = requireHolder();
  db().transaction((tx) => {
    tx.update(credentials).set({ password: hash }).where(eq(credentials.userId, holder.id)).run();
    tx.delete(resetLinks).where(eq(resetLinks.userId, holder.id)).run();
    // The old password may have been in the wrong hands.
    tx.delete(signIns).where(eq(signIns.userId, holder.id)).run();
  });
  return holder;
}

/** Also signs the person out everywhere else, and voids any reset link that is about. */
export async function changePassword(
  { id, email }: Viewer,
  { current, password }: { current: string; password: string },
  headers: Headers,
): Promise<void> {
  const body = { currentPassword: current, newPassword: password };
  if (!(await tryPassword(email, headers, () => auth().api.changePassword({ body, headers })))) {
    throw new Problem("invalid_input", "current: That is not your current password.", "current");
  }
  await auth().api.revokeOtherSessions({ headers });
  db().delete(resetLinks).where(eq(resetLinks.userId, id)).run();
}
