"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import { supervisedConversation } from "@/lib/classroom/assignments/limits.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import {
  requireBudget,
  requireMayContinue,
  requireOwnSession,
  sightInRoom,
} from "@/lib/classroom/permissions.ts";
import { attemptStatus } from "@/lib/classroom/review/watching.ts";
import { follow } from "@/lib/sessions/follow.ts";
import { MAX_LINE_LENGTH } from "@/lib/sessions/line.ts";
import { isSaid, submissionSchema, submit } from "@/lib/sessions/submit.ts";

const sessionSchema = z.object({ sessionId: idSchema });
const followSchema = sessionSchema.extend({ knownTurns: z.int().min(0) });

// The actions that return a stream await nothing of the model's: a tab runs its actions one at a time.

export const sendLineAction = action(
  followSchema.extend(submissionSchema.shape),
  ({ sessionId, knownTurns, ...submission }, viewer) => {
    const session = requireOwnSession(viewer, sessionId);
    const conversation = supervisedConversation(session);
    if (!isSaid(conversation, submission.id)) requireMayContinue(viewer, session);
    submit(conversation, submission);
    return follow(conversation, sightInRoom(viewer, session), knownTurns);
  },
);

/** Also picks up work that a restart broke off. */
export const followAction = action(followSchema, ({ sessionId, knownTurns }, viewer) => {
  const session = requireOwnSession(viewer, sessionId);
  const conversation = supervisedConversation(session);
  conversation.resume();
  void conversation.readAhead();
  return follow(conversation, sightInRoom(viewer, session), knownTurns);
});

/** The words are read by the embedded model, and neither stored nor sent on. */
export const typingAction = action(
  sessionSchema.extend({ text: z.string().trim().max(MAX_LINE_LENGTH) }),
  ({ sessionId, text }, viewer) => {
    void supervisedConversation(requireOwnSession(viewer, sessionId)).readAhead(text);
  },
);

export const stopAction = action(sessionSchema, ({ sessionId }, viewer) => {
  supervisedConversation(requireOwnSession(viewer, sessionId)).stop();
});

export const retryCheckAction = action(
  sessionSchema.extend({ turn: z.int().min(1), critic: z.string().max(40) }),
  ({ sessionId, turn, critic }, viewer) => {
    const session = requireOwnSession(viewer, sessionId);
    requireBudget(viewer);
    supervisedConversation(session).retryCheck(turn, critic);
  },
);

export const finishAction = action(sessionSchema, ({ sessionId }, viewer) => {
  supervisedConversation(requireOwnSession(viewer, sessionId)).end("finished");
});

export const attemptStatusAction = action(sessionSchema, ({ sessionId }, viewer) =>
  attemptStatus(requireOwnSession(viewer, sessionId).id),
);
