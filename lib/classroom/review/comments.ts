import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "../../db/connection.ts";
import { erase } from "../../db/erasure.ts";
import { users } from "../../db/schema/accounts.ts";
import { comments } from "../../db/schema/classroom.ts";
import { Problem } from "../../problem.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { updateWork, type Work } from "../work.ts";

export const commentSchema = z.object({
  /** Null for the session as a whole. */
  turn: z.int().min(1).nullable(),
  text: z.string().trim().min(1, "Write something first.").max(4000, "Use 4,000 characters at most."),
});

/** Oldest first. The comments on one turn are its thread, so a reply is just the next of them. */
export function commentsOn(viewer: Viewer, workId: number) {
  const { id, turn, text, createdAt } = comments;
  return db()
    .select({ id, turn, text, createdAt, author: users.name, own: eq(users.id, viewer.id).mapWith(Boolean) })
    .from(comments)
    .innerJoin(users, eq(users.id, comments.userId))
    .where(eq(comments.workId, workId))
    .orderBy(comments.id)
    .all();
}

export type Comment = ReturnType<typeof commentsOn>[number];

export function addComment(author: Viewer, work: Work, { turn, text }: z.infer<typeof commentSchema>): void {
  if (turn !== null && turn > work.turns)
    throw new Problem("invalid_input", "turn: There is no such turn.", "turn");
  db().transaction((tx) => {
    tx.insert(comments).values({ workId: work.id, userId: author.id, turn, text }).run();
    if (author.id === work.userId) updateWork(work.id, { newForInstructor: true });
    else if (work.releasedAt) updateWork(work.id, { newForTrainee: true });
  });
}

export function deleteComment(author: Viewer, id: number): void {
  const own = and(eq(comments.id, id), eq(comments.userId, author.id));
  erase(() => {
    if (db().delete(comments).where(own).run().changes === 0) throw new Problem("not_found");
  });
}

export function markRead(viewer: Viewer, work: Work): void {
  const flag = viewer.id === work.userId ? "newForTrainee" : "newForInstructor";
  if (work[flag]) updateWork(work.id, { [flag]: false });
}
