import { and, eq, isNotNull, or, sql } from "drizzle-orm";
import { db } from "../db/connection.ts";
import { debriefs, judgements } from "../db/schema/feedback.ts";
import type { Failure } from "../problem.ts";
import type { Findings, Part } from "./findings.ts";

/** A finding, or the failure to get one. */
export interface Judgement<Of extends Part> {
  finding: Findings[Of] | null;
  failure: Failure | null;
  model: string | null;
}

export function readJudgements<Of extends Part>(sessionId: string, part: Of): Map<string, Judgement<Of>> {
  const rows = db()
    .select()
    .from(judgements)
    .where(and(eq(judgements.sessionId, sessionId), eq(judgements.part, part)))
    .all();
  // Only `saveJudgement` writes this column, and it ties each finding to its part.
  return new Map(rows.map((row) => [row.key, row as Judgement<Of>]));
}

export function saveJudgement<Of extends Part>(
  place: { sessionId: string; part: Of; key: string },
  judgement: Partial<Judgement<Of>>,
): void {
  db()
    .insert(judgements)
    .values({ ...place, ...judgement })
    .onConflictDoNothing()
    .run();
}

/** Makes whatever failed, and each claim that was dropped for its quote, owed again. */
export function forgetFailures(sessionId: string): void {
  const dropped = sql`${judgements.finding} ->> 'cause' = 'unsupported'`;
  db()
    .delete(judgements)
    .where(and(eq(judgements.sessionId, sessionId), or(isNotNull(judgements.failure), dropped)))
    .run();
}

export function hasFailures(sessionId: string): boolean {
  const failed = and(eq(judgements.sessionId, sessionId), isNotNull(judgements.failure));
  return db().select({ key: judgements.key }).from(judgements).where(failed).get() !== undefined;
}

export function readStanding(sessionId: string) {
  return db().select().from(debriefs).where(eq(debriefs.sessionId, sessionId)).get();
}

export function saveStanding(standing: typeof debriefs.$inferInsert): void {
  db()
    .insert(debriefs)
    .values(standing)
    .onConflictDoUpdate({ target: debriefs.sessionId, set: standing })
    .run();
}

export function unfinishedFeedback(): string[] {
  const rows = db().select().from(debriefs).where(eq(debriefs.status, "running")).all();
  return rows.map(({ sessionId }) => sessionId);
}
