"use server";

import { headers } from "next/headers";
import { z } from "zod";
import { action } from "@/app/guard.ts";
import { emailSchema, nameSchema } from "@/lib/classroom/accounts/fields.ts";
import { createResetLink } from "@/lib/classroom/accounts/password.ts";
import { changeRole, eraseAccount } from "@/lib/classroom/accounts/people.ts";
import { dailyTokensSchema, setDailyTokens } from "@/lib/classroom/budget.ts";
import { inviteInstructor } from "@/lib/classroom/classes/invitations.ts";
import { addInstructor } from "@/lib/classroom/classes/members.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { linkTo } from "@/lib/classroom/link.ts";
import { requireMayHandOver, requireMayReset, requireOwner } from "@/lib/classroom/permissions.ts";

const personSchema = z.object({ userId: idSchema });

export const inviteInstructorAction = action(
  z.object({ name: nameSchema, email: emailSchema }),
  (invitee, viewer) => {
    requireOwner(viewer);
    inviteInstructor(invitee);
  },
);

export const createResetLinkAction = action(personSchema, async ({ userId }, viewer) => {
  requireMayReset(viewer, userId);
  return linkTo(createResetLink(userId), await headers());
});

export const changeRoleAction = action(
  personSchema.extend({ role: z.enum(["instructor", "trainee"]) }),
  ({ userId, role }, viewer) => {
    requireOwner(viewer);
    changeRole(userId, role);
  },
);

export const eraseAccountAction = action(personSchema, ({ userId }, viewer) => {
  requireOwner(viewer);
  eraseAccount(userId);
});

export const handOverClassAction = action(
  z.object({ classId: idSchema, email: emailSchema }),
  ({ classId, email }, viewer) => {
    requireMayHandOver(viewer, classId);
    addInstructor(classId, email);
  },
);

export const setBudgetAction = action(z.object({ tokens: dailyTokensSchema }), ({ tokens }, viewer) => {
  requireOwner(viewer);
  setDailyTokens(tokens);
});
