"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireMayContinue, requireOwnSession } from "@/lib/classroom/permissions.ts";
import { entriesSchema, readFormulation, saveDraft } from "@/lib/feedback/formulation/store.ts";
import { giveHint, type Hint } from "@/lib/feedback/hints.ts";
import { toFailure } from "@/lib/problem.ts";
import type { Result } from "@/lib/result.ts";

const sessionSchema = z.object({ sessionId: idSchema });

/** The hint follows as a promise. A tab runs its actions one at a time, and the next line must not wait. */
export const hintAction = action(sessionSchema, ({ sessionId }, viewer) => {
  const session = requireOwnSession(viewer, sessionId);
  requireMayContinue(viewer, session);
  const hint: Promise<Result<Hint>> = giveHint(session).then(
    (value) => ({ ok: true, value }),
    (error) => ({ ok: false, failure: toFailure(error) }),
  );
  return { hint };
});

export const readDraftAction = action(
  sessionSchema,
  ({ sessionId }, viewer) => readFormulation(requireOwnSession(viewer, sessionId).id).entries,
);

export const saveDraftAction = action(
  sessionSchema.extend({ entries: entriesSchema }),
  ({ sessionId, entries }, viewer) => {
    saveDraft(requireOwnSession(viewer, sessionId), entries);
  },
);
