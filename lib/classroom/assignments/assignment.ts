import { desc, eq, getTableColumns, inArray } from "drizzle-orm";
import { z } from "zod";
import { countSchema } from "../../count.ts";
import { db } from "../../db/connection.ts";
import { erase } from "../../db/erasure.ts";
import { assignments } from "../../db/schema/classroom.ts";
import { Problem } from "../../problem.ts";
import { MAX_TURNS } from "../../sessions/line.ts";
import type { Setup } from "../../sessions/setup.ts";
import type { Mode } from "../../sessions/store.ts";

const { setup: _setup, ...WITHOUT_SETUP } = getTableColumns(assignments);

/** It leaves out the pinned case, so it is safe to hand to a trainee's browser. */
export type Assignment = Omit<typeof assignments.$inferSelect, "setup">;

/** What can still be changed once trainees have begun. */
export const termsSchema = z.object({
  title: z.string().trim().min(1, "Give it a title.").max(120, "Use 120 characters at most."),
  instructions: z.string().trim().max(4000, "Use 4,000 characters at most.").default(""),
  turnLimit: countSchema(MAX_TURNS).nullable().default(null),
  minuteLimit: countSchema(600).nullable().default(null),
  attempts: countSchema(20).default(1),
  dueAt: z.date("Give a whole date and time.").nullable().default(null),
  acceptsLate: z.boolean().default(true),
  needsFormulation: z.boolean().default(false),
});

export type Terms = z.infer<typeof termsSchema>;

export function createAssignment(
  fields: Terms & { classId: string; caseId: string; mode: Mode; setup: Setup },
): Assignment {
  if (fields.dueAt && fields.dueAt.getTime() <= Date.now()) {
    throw new Problem("invalid_input", "dueAt: That time has passed.", "dueAt");
  }
  return db()
    .insert(assignments)
    .values({ ...fields, clientName: fields.setup.case.name })
    .returning(WITHOUT_SETUP)
    .get();
}

export function findAssignment(id: string): Assignment | undefined {
  return db().select(WITHOUT_SETUP).from(assignments).where(eq(assignments.id, id)).get();
}

/** Latest first. */
export function assignmentsOf(classIds: string[]): Assignment[] {
  return db()
    .select(WITHOUT_SETUP)
    .from(assignments)
    .where(inArray(assignments.classId, classIds))
    .orderBy(desc(assignments.createdAt))
    .all();
}

export function pinnedSetup(id: string): Setup {
  const row = db().select({ setup: assignments.setup }).from(assignments).where(eq(assignments.id, id)).get();
  if (!row) throw new Problem("not_found");
  return row.setup;
}

export function updateAssignment(id: string, change: Partial<Terms & { releasedAt: Date }>): void {
  db().update(assignments).set(change).where(eq(assignments.id, id)).run();
}

/** Its grades and comments go with it. Trainees keep their sessions, as private practice. */
export function deleteAssignment(id: string): void {
  erase(() => db().delete(assignments).where(eq(assignments.id, id)).run());
}
