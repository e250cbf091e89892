"use server";

import { headers } from "next/headers";
import { z } from "zod";
import { action, publicAction } from "@/app/guard.ts";
import { emailSchema, newAccountSchema } from "@/lib/classroom/accounts/account.ts";
import { claimOwner } from "@/lib/classroom/accounts/owner.ts";
import { signIn, signOut } from "@/lib/classroom/accounts/sign-in.ts";

export const claimOwnerAction = publicAction(
  newAccountSchema.extend({ code: z.string().max(100).optional() }),
  async ({ code, ...account }) => {
    await claimOwner(account, await headers(), code);
    await signIn({ email: account.email, password: account.password }, await headers());
  },
);

export const signInAction = publicAction(
  z.object({ email: emailSchema, password: z.string().max(128) }),
  async (input) => signIn(input, await headers()),
);

export const signOutAction = action(z.void(), async () => signOut(await headers()));
