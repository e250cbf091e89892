import { eq, type SQL, sql } from "drizzle-orm";
import { db } from "../db/connection.ts";
import { prepared } from "../db/prepared.ts";
import { users } from "../db/schema/accounts.ts";
import { assignments, works } from "../db/schema/classroom.ts";
import { debriefs, formulations } from "../db/schema/feedback.ts";
import { sessions } from "../db/schema/sessions.ts";
import type { Standing } from "./standing.ts";

// Times and standing are worked out in the query, so that they follow a changed due date and can be filtered on.

const instant = (value: SQL) => value.mapWith((ms): Date | null => new Date(ms));

const outOfTime = sql`${works.createdAt} + ${assignments.minuteLimit} * 60000`;
const firmlyDue = sql`iif(${assignments.acceptsLate}, null, ${assignments.dueAt})`;
const closesAt = sql`coalesce(min(${outOfTime}, ${firmlyDue}), ${outOfTime}, ${firmlyDue})`;

/** A formulation cannot follow the answers, so whoever opened them before one was asked for owes none. */
const owesFormulation = sql`${assignments.needsFormulation}
  and (${sessions.answersSeenAt} is null or ${formulations.handedInAt} is not null)`;

export const handedInAt = sql`case
  when ${sessions.ending} is null then null
  when ${works.assignmentId} is null then ${works.createdAt}
  when ${owesFormulation} then max(${sessions.endedAt}, ${formulations.handedInAt})
  else ${sessions.endedAt} end`;

export const standing = sql<Standing>`case
  when ${sessions.ending} is null then 'running'
  when ${works.releasedAt} is not null then 'released'
  when ${handedInAt} is null then 'formulating'
  else 'handedIn' end`;

const COLUMNS = {
  id: works.id,
  sessionId: works.sessionId,
  userId: works.userId,
  trainee: users.name,
  classId: works.classId,
  assignmentId: works.assignmentId,
  title: assignments.title,
  mode: sessions.mode,
  clientName: sessions.clientName,
  turns: sessions.turns,
  turnLimit: assignments.turnLimit,
  minuteLimit: assignments.minuteLimit,
  needsFormulation: assignments.needsFormulation,
  formulatedAt: formulations.handedInAt,
  ending: sessions.ending,
  harms: sessions.harms,
  feedback: debriefs.status,
  standing,
  closesAt: instant(sql`${closesAt}`),
  handedInAt: instant(sql`${handedInAt}`),
  late: sql`coalesce(${handedInAt} > ${assignments.dueAt}, 0)`.mapWith(Boolean),
  createdAt: works.createdAt,
  releasedAt: works.releasedAt,
  newForTrainee: works.newForTrainee,
  newForInstructor: works.newForInstructor,
};

/** Assigned and shared sessions, with all that a list or a rule needs to know of each. */
export function selectWorks(where: SQL | undefined) {
  return db()
    .select(COLUMNS)
    .from(works)
    .innerJoin(sessions, eq(sessions.id, works.sessionId))
    .innerJoin(users, eq(users.id, works.userId))
    .leftJoin(assignments, eq(assignments.id, works.assignmentId))
    .leftJoin(formulations, eq(formulations.sessionId, works.sessionId))
    .leftJoin(debriefs, eq(debriefs.sessionId, works.sessionId))
    .where(where);
}

const selectWork = prepared(() => selectWorks(eq(works.sessionId, sql.placeholder("sessionId"))));

/** Undefined for private practice. */
export function findWork(sessionId: string) {
  return selectWork().get({ sessionId });
}

export type Work = NonNullable<ReturnType<typeof findWork>>;

export function updateWork(id: number, change: Partial<typeof works.$inferInsert>): void {
  db().update(works).set(change).where(eq(works.id, id)).run();
}

/** Whether an attempt has used up its turns or its time. */
export function isSpent({ turns, turnLimit, closesAt }: Work): boolean {
  return (
    (turnLimit !== null && turns >= turnLimit) || (closesAt !== null && closesAt.getTime() <= Date.now())
  );
}
