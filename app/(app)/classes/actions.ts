"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import { emailSchema, nameSchema } from "@/lib/classroom/accounts/fields.ts";
import { createClass, deleteClass, renameClass, setJoinLink } from "@/lib/classroom/classes/class.ts";
import { withdrawInvitation } from "@/lib/classroom/classes/invitations.ts";
import { addInstructor, removeMember } from "@/lib/classroom/classes/members.ts";
import { importRoster, previewRoster } from "@/lib/classroom/classes/roster.ts";
import { rosterText } from "@/lib/classroom/classes/roster-file.ts";
import { MAX_ROSTER_BYTES } from "@/lib/classroom/classes/roster-limits.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { codeSchema } from "@/lib/classroom/link.ts";
import { requireMayWithdraw, requireStaff, requireTeaches } from "@/lib/classroom/permissions.ts";

const classSchema = z.object({ classId: idSchema });
const rosterSchema = classSchema.extend({ text: z.string().max(MAX_ROSTER_BYTES, "The limit is 1 MB.") });

export const createClassAction = action(z.object({ name: nameSchema }), ({ name }, viewer) => {
  requireStaff(viewer);
  return { href: `/classes/${createClass(viewer, name).id}/people` };
});

export const renameClassAction = action(
  classSchema.extend({ name: nameSchema }),
  ({ classId, name }, viewer) => {
    renameClass(requireTeaches(viewer, classId).id, name);
  },
);

export const deleteClassAction = action(classSchema, ({ classId }, viewer) => {
  deleteClass(requireTeaches(viewer, classId).id);
});

export const setJoinLinkAction = action(
  classSchema.extend({ open: z.boolean() }),
  ({ classId, open }, viewer) => {
    setJoinLink(requireTeaches(viewer, classId).id, open);
  },
);

export const addInstructorAction = action(
  classSchema.extend({ email: emailSchema }),
  ({ classId, email }, viewer) => {
    addInstructor(requireTeaches(viewer, classId).id, email);
  },
);

export const removeMemberAction = action(
  classSchema.extend({ userId: idSchema }),
  ({ classId, userId }, viewer) => {
    removeMember(requireTeaches(viewer, classId).id, userId);
  },
);

export const withdrawInvitationAction = action(z.object({ code: codeSchema }), ({ code }, viewer) => {
  requireMayWithdraw(viewer, code);
  withdrawInvitation(code);
});

/** A file comes back as text, so that a bad row can be put right on the page. */
export const readRosterFileAction = action(
  z.object({ bytes: z.instanceof(Uint8Array) }),
  ({ bytes }, viewer) => {
    requireStaff(viewer);
    return rosterText(bytes);
  },
);

export const previewRosterAction = action(rosterSchema, ({ classId, text }, viewer) =>
  previewRoster(requireTeaches(viewer, classId).id, text),
);

export const importRosterAction = action(rosterSchema, ({ classId, text }, viewer) =>
  importRoster(requireTeaches(viewer, classId).id, text),
);
