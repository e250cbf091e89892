"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import {
  mayOpenAnswers,
  maySkipFormulation,
  requireBudget,
  requireMayBranch,
  requireMayDelete,
  requireOwnSession,
} from "@/lib/classroom/permissions.ts";
import { readFeedback } from "@/lib/feedback/feedback.ts";
import { entriesSchema, handIn, markAnswersSeen, readFormulation } from "@/lib/feedback/formulation/store.ts";
import { retryFeedback, startFeedback } from "@/lib/feedback/service.ts";
import { Problem } from "@/lib/problem.ts";
import { branchSession } from "@/lib/sessions/branch.ts";
import { deleteSession } from "@/lib/sessions/deletion.ts";
import { requireAnswers } from "./access.ts";

const sessionSchema = z.object({ sessionId: idSchema });

export const handInAction = action(
  sessionSchema.extend({ entries: entriesSchema }),
  ({ sessionId, entries }, viewer) => {
    const session = requireOwnSession(viewer, sessionId);
    handIn(session, entries);
    if (mayOpenAnswers(viewer, session)) markAnswersSeen(session);
    void startFeedback(session);
  },
);

export const openAnswersAction = action(sessionSchema, ({ sessionId }, viewer) => {
  const session = requireOwnSession(viewer, sessionId);
  const mayOpen = readFormulation(sessionId).handedInAt ? mayOpenAnswers : maySkipFormulation;
  if (!mayOpen(viewer, session)) throw new Problem("forbidden", "This debrief cannot be opened yet.");
  markAnswersSeen(session);
  void startFeedback(session);
});

export const readFeedbackAction = action(sessionSchema, ({ sessionId }, viewer) =>
  readFeedback(requireAnswers(viewer, sessionId)),
);

/** Asks for whatever is missing: all of it for a lab session, or the parts that failed. */
export const requestFeedbackAction = action(sessionSchema, ({ sessionId }, viewer) => {
  const session = requireAnswers(viewer, sessionId);
  requireBudget(viewer);
  void retryFeedback(session);
  return readFeedback(session);
});

export const branchAction = action(
  sessionSchema.extend({ turn: z.int().min(1) }),
  ({ sessionId, turn }, viewer) => {
    const session = requireAnswers(viewer, sessionId);
    requireMayBranch(viewer, session);
    return branchSession(session, turn).id;
  },
);

export const deleteSessionAction = action(sessionSchema, async ({ sessionId }, viewer) => {
  const session = requireOwnSession(viewer, sessionId);
  requireMayDelete(viewer, session);
  await deleteSession(session);
});
