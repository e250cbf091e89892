import { desc, eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { users } from "../../db/schema/accounts.ts";
import { marks } from "../../db/schema/classroom.ts";
import { debriefs } from "../../db/schema/feedback.ts";
import type { RubricItemId, Scores } from "../../feedback/rubric/items.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { updateWork, type Work } from "../work.ts";
import { scoresOf, undecided } from "./grade.ts";

/** Every score that was given to a piece of work, latest first. */
export function marksOf(workId: number) {
  const { id, item, score, accepted, createdAt } = marks;
  return db()
    .select({ id, item, score, accepted, createdAt, reviewer: users.name })
    .from(marks)
    .leftJoin(users, eq(users.id, marks.reviewerId))
    .where(eq(marks.workId, workId))
    .orderBy(desc(marks.id))
    .all();
}

export type Mark = ReturnType<typeof marksOf>[number];

export function draftOf(sessionId: string): Scores {
  return db().select().from(debriefs).where(eq(debriefs.sessionId, sessionId)).get()?.scores ?? {};
}

/** Each item is saved by itself and nothing is overwritten, so two reviewers at once lose nothing. */
export function mark(reviewer: Viewer, work: Work, item: RubricItemId, score: number | null): void {
  record(reviewer, work, [{ item, score, accepted: false }]);
}

/** Takes over the model's draft for each item that no instructor has decided. */
export function acceptDraft(reviewer: Viewer, work: Work): void {
  const draft = draftOf(work.sessionId);
  const open = undecided(scoresOf(work.id)).filter((item) => draft[item] !== undefined);
  record(
    reviewer,
    work,
    open.map((item) => ({ item, score: draft[item] ?? null, accepted: true })),
  );
}

function record(reviewer: Viewer, work: Work, given: Pick<Mark, "item" | "score" | "accepted">[]): void {
  if (given.length === 0) return;
  db().transaction((tx) => {
    tx.insert(marks)
      .values(given.map((each) => ({ ...each, workId: work.id, reviewerId: reviewer.id })))
      .run();
    if (work.releasedAt) updateWork(work.id, { newForTrainee: true });
  });
}
