"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import {
  requireAttends,
  requireDiscussableWork,
  requireOwnSession,
  requireReviewableWork,
  requireTaughtWork,
} from "@/lib/classroom/permissions.ts";
import { addComment, commentSchema, deleteComment, markRead } from "@/lib/classroom/review/comments.ts";
import { acceptDraft, mark } from "@/lib/classroom/review/marks.ts";
import { releaseWork } from "@/lib/classroom/review/release.ts";
import { share, unshare } from "@/lib/classroom/review/sharing.ts";
import { watch } from "@/lib/classroom/review/watching.ts";
import { MAX_SCORE, RUBRIC_ITEMS } from "@/lib/feedback/rubric/items.ts";

const sessionSchema = z.object({ sessionId: idSchema });

export const markAction = action(
  sessionSchema.extend({ item: z.enum(RUBRIC_ITEMS), score: z.int().min(0).max(MAX_SCORE).nullable() }),
  ({ sessionId, item, score }, viewer) => mark(viewer, requireReviewableWork(viewer, sessionId), item, score),
);

export const acceptDraftAction = action(sessionSchema, ({ sessionId }, viewer) =>
  acceptDraft(viewer, requireReviewableWork(viewer, sessionId)),
);

export const releaseWorkAction = action(sessionSchema, ({ sessionId }, viewer) =>
  releaseWork(requireReviewableWork(viewer, sessionId)),
);

export const addCommentAction = action(
  sessionSchema.extend(commentSchema.shape),
  ({ sessionId, ...comment }, viewer) =>
    addComment(viewer, requireDiscussableWork(viewer, sessionId), comment),
);

export const deleteCommentAction = action(z.object({ commentId: z.int() }), ({ commentId }, viewer) =>
  deleteComment(viewer, commentId),
);

export const markReadAction = action(sessionSchema, ({ sessionId }, viewer) =>
  markRead(viewer, requireDiscussableWork(viewer, sessionId)),
);

export const watchAction = action(sessionSchema, ({ sessionId }, viewer) =>
  watch(viewer, requireTaughtWork(viewer, sessionId)),
);

export const shareSessionAction = action(
  sessionSchema.extend({ classId: idSchema }),
  ({ sessionId, classId }, viewer) =>
    share(requireOwnSession(viewer, sessionId), requireAttends(viewer, classId).id),
);

export const unshareSessionAction = action(sessionSchema, ({ sessionId }, viewer) =>
  unshare(requireOwnSession(viewer, sessionId)),
);
