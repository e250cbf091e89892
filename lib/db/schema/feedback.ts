import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Findings, Part } from "../../feedback/findings.ts";
import type { Entries } from "../../feedback/formulation/elements.ts";
import type { Scores } from "../../feedback/rubric/items.ts";
import type { Failure } from "../../problem.ts";
import { instant, now } from "./columns.ts";
import { sessionId } from "./sessions.ts";

/** One row for each session whose feedback has been asked for: all that a list or a gradebook needs. */
export const debriefs = sqliteTable(
  "debriefs",
  {
    sessionId: sessionId().primaryKey(),
    /** `incomplete` means that some part failed, and waits for a retry. */
    status: text({ enum: ["running", "ready", "incomplete"] }).notNull(),
    /** The model's draft. It follows from the judgements, and is written when a run ends. */
    scores: text({ mode: "json" }).$type<Scores>().notNull().default({}),
    total: integer(),
  },
  (table) => [index("debriefs_status").on(table.status)],
);

/** One piece of feedback, or the failure to get it. What has no row is still owed. */
export const judgements = sqliteTable(
  "judgements",
  {
    sessionId: sessionId(),
    part: text().$type<Part>().notNull(),
    /** Which turn, rubric item or element of the formulation. */
    key: text().notNull(),
    finding: text({ mode: "json" }).$type<Findings[Part]>(),
    failure: text({ mode: "json" }).$type<Failure>(),
    model: text(),
  },
  (table) => [primaryKey({ columns: [table.sessionId, table.part, table.key] })],
);

export const formulations = sqliteTable("formulations", {
  sessionId: sessionId().primaryKey(),
  entries: text({ mode: "json" }).$type<Entries>().notNull(),
  handedInAt: instant(),
});

export const hints = sqliteTable(
  "hints",
  {
    sessionId: sessionId(),
    /** The turn that the trainee was about to take. */
    turn: integer().notNull(),
    text: text().notNull(),
    at: now(),
  },
  (table) => [primaryKey({ columns: [table.sessionId, table.turn] })],
);
