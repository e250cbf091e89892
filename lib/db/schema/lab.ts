import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EngineName } from "../../engines/registry.ts";
import type { Plan } from "../../lab/experiments/plan.ts";
import type { Provenance } from "../../lab/experiments/provenance.ts";
import type { Measures } from "../../lab/metrics/probe.ts";
import type { Failure } from "../../problem.ts";
import type { SettingValues } from "../../sessions/setup.ts";
import { userId } from "./accounts.ts";
import { classId } from "./classroom.ts";
import { id, now } from "./columns.ts";
import { sessionId } from "./sessions.ts";

export const presets = sqliteTable(
  "presets",
  {
    id: id(),
    userId: userId(),
    engine: text().$type<EngineName>().notNull(),
    name: text().notNull(),
    settings: text({ mode: "json" }).$type<SettingValues>().notNull(),
  },
  (table) => [index("presets_user").on(table.userId)],
);

export const presetShares = sqliteTable(
  "preset_shares",
  {
    classId: classId(),
    presetId: text()
      .notNull()
      .references(() => presets.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.classId, table.presetId] })],
);

export const experiments = sqliteTable(
  "experiments",
  {
    id: id(),
    userId: userId(),
    /** Who goes on with it after a restart: the server by itself, or the same command given again. */
    door: text({ enum: ["server", "command"] }).notNull(),
    status: text({ enum: ["running", "cancelled", "halted", "done"] }).notNull(),
    /** Why it halted. */
    failure: text({ mode: "json" }).$type<Failure>(),
    title: text().notNull(),
    engine: text().$type<EngineName>().notNull(),
    size: integer().notNull(),
    tokenCap: integer(),
    concurrency: integer().notNull(),
    provenance: text({ mode: "json" }).$type<Provenance>().notNull(),
    createdAt: now(),
    /** It holds whole cases. As the last column, it is not read by queries that do not ask for it. */
    plan: text({ mode: "json" }).$type<Plan>().notNull(),
  },
  (table) => [index("experiments_user").on(table.userId, table.createdAt)],
);

/** A session of an experiment that has begun. With neither measures nor a failure, it is under way. */
export const runs = sqliteTable(
  "runs",
  {
    experimentId: text()
      .notNull()
      .references(() => experiments.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    sessionId: sessionId().unique(),
    /** The client's, the critics', the therapist's and the metrics' together. */
    tokens: integer().notNull().default(0),
    milliseconds: integer().notNull().default(0),
    failure: text({ mode: "json" }).$type<Failure>(),
    measures: text({ mode: "json" }).$type<Measures>(),
  },
  (table) => [primaryKey({ columns: [table.experimentId, table.position] })],
);
