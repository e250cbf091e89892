"use server";

import { headers } from "next/headers";
import { z } from "zod";
import { action } from "@/app/guard.ts";
import { passwordSchema } from "@/lib/classroom/accounts/fields.ts";
import { changePassword } from "@/lib/classroom/accounts/password.ts";

export const changePasswordAction = action(
  z.object({ current: z.string().max(128), password: passwordSchema }),
  async (input, viewer) => changePassword(viewer, input, await headers()),
);
