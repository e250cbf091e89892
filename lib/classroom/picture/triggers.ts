import { and, count, countDistinct, desc, eq, isNotNull, sql } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { works } from "../../db/schema/classroom.ts";
import { sessionEvents, sessions } from "../../db/schema/sessions.ts";
import { assignedIn } from "./scored-work.ts";

const trigger = sql<string>`${sessionEvents.event} ->> '$.reply.inner.trigger'`;

/** The resistance triggers that a class's finished attempts touched, by how many trainees touched each. */
export function commonTriggers(classId: string, assignmentId?: string) {
  const trainees = countDistinct(works.userId);
  return db()
    .select({ trigger, clientName: sessions.clientName, trainees, turns: count() })
    .from(works)
    .innerJoin(sessions, eq(sessions.id, works.sessionId))
    .innerJoin(sessionEvents, eq(sessionEvents.sessionId, works.sessionId))
    .where(and(assignedIn(classId, assignmentId), isNotNull(sessions.ending), isNotNull(trigger)))
    .groupBy(sessions.clientName, trigger)
    .orderBy(desc(trainees), desc(count()))
    .limit(10)
    .all();
}

export type TriggerCount = ReturnType<typeof commonTriggers>[number];
