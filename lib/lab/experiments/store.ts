import { and, count, desc, eq, getTableColumns, inArray, sql } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { erase } from "../../db/erasure.ts";
import { experiments, runs } from "../../db/schema/lab.ts";
import { sessions } from "../../db/schema/sessions.ts";
import { Problem } from "../../problem.ts";
import type { Plan } from "./plan.ts";

const { plan: _plan, ...COLUMNS } = getTableColumns(experiments);

/** An experiment without its plan, which is large. */
export type Experiment = Omit<typeof experiments.$inferSelect, "plan">;
export type Run = typeof runs.$inferSelect;

export function insertExperiment(values: typeof experiments.$inferInsert): Experiment {
  return db().insert(experiments).values(values).returning(COLUMNS).get();
}

export function findExperiment(id: string): Experiment | undefined {
  return db().select(COLUMNS).from(experiments).where(eq(experiments.id, id)).get();
}

export function readPlan({ id }: Experiment): Plan {
  const row = db().select({ plan: experiments.plan }).from(experiments).where(eq(experiments.id, id)).get();
  if (!row) throw new Problem("not_found");
  return row.plan;
}

export function listExperiments(userId: string, page: { limit: number; offset: number }): Experiment[] {
  return db()
    .select(COLUMNS)
    .from(experiments)
    .where(eq(experiments.userId, userId))
    .orderBy(desc(experiments.createdAt))
    .limit(page.limit)
    .offset(page.offset)
    .all();
}

export function experimentsOf(door: Experiment["door"], statuses: Experiment["status"][]): Experiment[] {
  return db()
    .select(COLUMNS)
    .from(experiments)
    .where(and(eq(experiments.door, door), inArray(experiments.status, statuses)))
    .orderBy(desc(experiments.createdAt))
    .all();
}

export function updateExperiment(id: string, values: Partial<Experiment>): void {
  db().update(experiments).set(values).where(eq(experiments.id, id)).run();
}

export function deleteExperiment(id: string): void {
  erase(() => {
    const played = db().select({ id: runs.sessionId }).from(runs).where(eq(runs.experimentId, id));
    db().delete(sessions).where(inArray(sessions.id, played)).run();
    db().delete(experiments).where(eq(experiments.id, id)).run();
  });
}

export function listRuns(experimentId: string): Run[] {
  return db().select().from(runs).where(eq(runs.experimentId, experimentId)).orderBy(runs.position).all();
}

export function saveRun(run: Run): void {
  db()
    .insert(runs)
    .values(run)
    .onConflictDoUpdate({ target: [runs.experimentId, runs.position], set: run })
    .run();
}

export function forgetFailures(experimentId: string): void {
  db().update(runs).set({ failure: null }).where(eq(runs.experimentId, experimentId)).run();
}

export function progressOf(experimentId: string) {
  const totals = db()
    .select({
      finished: count(runs.measures),
      failed: count(runs.failure),
      tokens: sql<number>`total(${runs.tokens})`,
      /** The turns played in the sessions that are under way. */
      openTurns: sql<number>`total(${sessions.turns}) filter (where ${runs.measures} is null and ${runs.failure} is null)`,
    })
    .from(runs)
    .innerJoin(sessions, eq(sessions.id, runs.sessionId))
    .where(eq(runs.experimentId, experimentId))
    .get();
  return totals ?? { finished: 0, failed: 0, tokens: 0, openTurns: 0 };
}
