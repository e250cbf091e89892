"use server";

import { headers } from "next/headers";
import { z } from "zod";
import { action, publicAction } from "@/app/guard.ts";
import { emailSchema, newAccountSchema, passwordSchema } from "@/lib/classroom/accounts/fields.ts";
import { claimOwner } from "@/lib/classroom/accounts/owner.ts";
import { resetPassword } from "@/lib/classroom/accounts/password.ts";
import { forgiveTries, signIn, signOut } from "@/lib/classroom/accounts/sign-in.ts";
import { joinClass, register } from "@/lib/classroom/classes/joining.ts";
import { codeSchema } from "@/lib/classroom/link.ts";
import { handOverExperiments } from "@/lib/lab/experiments/author.ts";

async function signInAfresh(email: string, password: string): Promise<void> {
  await forgiveTries(email, await headers());
  await signIn({ email, password }, await headers());
}

export const claimOwnerAction = publicAction(
  newAccountSchema.extend({ code: codeSchema.optional() }),
  async ({ code, ...account }) => {
    await claimOwner(account, await headers(), code);
    handOverExperiments();
    await signInAfresh(account.email, account.password);
  },
);

export const signInAction = publicAction(
  z.object({ email: emailSchema, password: z.string().max(128) }),
  async (input) => signIn(input, await headers()),
);

export const signOutAction = action(z.void(), async () => signOut(await headers()));

export const registerAction = publicAction(
  newAccountSchema.extend({ code: codeSchema }),
  async ({ code, ...account }) => {
    await register(code, account);
    await signInAfresh(account.email, account.password);
  },
);

export const joinClassAction = action(z.object({ code: codeSchema }), ({ code }, viewer) =>
  joinClass(code, viewer),
);

export const resetPasswordAction = publicAction(
  z.object({ code: codeSchema, password: passwordSchema }),
  async ({ code, password }) => signInAfresh((await resetPassword(code, password)).email, password),
);
