import { and, desc, eq, gt, isNotNull, isNull } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { sessions } from "../../db/schema/sessions.ts";
import { readLog, type Session } from "../../sessions/store.ts";
import { courseOf } from "../course.ts";
import { readFeedback } from "../feedback.ts";
import { readStanding } from "../store.ts";

/** More than this cannot be told apart on a chart. */
export const MAX_POINTS = 60;

/** A trainee's finished sessions, latest first. A branch is left out: it was played with the answers in hand. */
export function firstAttempts(userId: string): Session[] {
  return db()
    .select()
    .from(sessions)
    .where(
      and(
        eq(sessions.userId, userId),
        eq(sessions.origin, "practice"),
        isNotNull(sessions.ending),
        isNull(sessions.branchTurn),
        gt(sessions.turns, 0),
      ),
    )
    .orderBy(desc(sessions.endedAt))
    .all();
}

/** One session as a point on each chart. It belongs among the answers. */
export function pointOf(session: Session) {
  const { id, caseId, clientName, engine, preset, ending } = session;
  const { title, start, effects } = courseOf(readLog(session));
  return {
    id,
    caseId,
    clientName,
    engine,
    preset,
    walkedOut: ending === "left",
    at: session.endedAt ?? session.updatedAt,
    course: { title, start, end: effects.at(-1)?.level ?? start },
    scores: readStanding(id)?.scores ?? {},
    counts: readFeedback(session).tally?.counts,
  };
}

export type Point = ReturnType<typeof pointOf>;
