import { and, eq, gt, sql } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { sessionEvents, sessions } from "../../db/schema/sessions.ts";

/** Turns played at once while a trainee is at work. */
const BESIDE_TRAINEES = 2;
const QUIET_MS = 90_000;
/** More events than an experiment logs in that time once it has slowed down. */
const RECENT_EVENTS = 1000;

/** It asks the database, so that a command also gives way to the trainees of a server beside it. */
function traineesAtWork(): boolean {
  const recent = and(
    gt(sessionEvents.seq, sql`(select max(seq) from ${sessionEvents}) - ${RECENT_EVENTS}`),
    gt(sessionEvents.at, new Date(Date.now() - QUIET_MS)),
  );
  const found = db()
    .select({ seq: sessionEvents.seq })
    .from(sessionEvents)
    // A cross join makes SQLite start from the few recent events, whatever the number of sessions.
    .crossJoin(sessions)
    .where(and(recent, eq(sessions.id, sessionEvents.sessionId), eq(sessions.origin, "practice")))
    .get();
  return found !== undefined;
}

/** How many turns may be under way. Near the cap they go one by one, so that it is passed by about one turn. */
export function turnsAtOnce(most: number, tokensLeft: number, tokensATurn: number): number {
  const affordable = Math.floor(tokensLeft / tokensATurn);
  return Math.max(1, Math.min(most, affordable, traineesAtWork() ? BESIDE_TRAINEES : most));
}
