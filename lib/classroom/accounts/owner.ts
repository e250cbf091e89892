import { eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { users } from "../../db/schema/accounts.ts";
import { Problem } from "../../problem.ts";
import { callerOf, isSetupCode } from "../../server/caller.ts";
import { createAccount } from "./account.ts";
import type { NewAccount } from "./fields.ts";

export function ownerAccount() {
  return db().select().from(users).where(eq(users.role, "owner")).get();
}

export const hasOwner = (): boolean => ownerAccount() !== undefined;

/** Someone at the server's own machine may claim it, or someone with the code that it printed there. */
export function mayClaim(headers: Headers, code?: string): boolean {
  return callerOf(headers).local || isSetupCode(code);
}

export async function claimOwner(account: NewAccount, headers: Headers, code?: string): Promise<void> {
  const admit = () => {
    if (hasOwner()) throw new Problem("forbidden", "This server already has an owner. Sign in instead.");
    if (!mayClaim(headers, code))
      throw new Problem("forbidden", "Set Practicum up on the server's own machine.");
    return "owner" as const;
  };
  await createAccount(account, { admit });
}
