import { sql } from "drizzle-orm";
import { type AnySQLiteColumn, index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EngineName } from "../../engines/registry.ts";
import type { Ending, SessionEvent } from "../../sessions/events.ts";
import type { Setup } from "../../sessions/setup.ts";
import { userId } from "./accounts.ts";
import { id, instant, now } from "./columns.ts";

/** Pinned cases and settings, by content, so that a class that plays one case stores it once. */
export const setups = sqliteTable("setups", {
  hash: text().primaryKey(),
  setup: text({ mode: "json" }).$type<Setup>().notNull(),
});

export const sessions = sqliteTable(
  "sessions",
  {
    id: id(),
    userId: userId(),
    /** Who plays the therapist: the user, or a simulated one in the user's experiment. */
    origin: text({ enum: ["practice", "lab"] }).notNull(),
    mode: text({ enum: ["coached", "exam"] }).notNull(),
    caseId: text().notNull(),
    setupHash: text()
      .notNull()
      .references(() => setups.hash),
    promptVersion: text().notNull(),
    /** The model at the start. Each event names the model that made it. */
    model: text().notNull(),
    /** For a branch: the session that it was taken from, and the turn that is tried again. */
    parentId: text().references((): AnySQLiteColumn => sessions.id, { onDelete: "set null" }),
    branchTurn: integer(),
    /** When the trainee was first shown the client's whole inside. */
    answersSeenAt: instant(),
    createdAt: now(),

    // What lists need. These follow from the setup and the log, and are written with each event.
    clientName: text().notNull(),
    engine: text().$type<EngineName>().notNull(),
    preset: text().notNull(),
    turns: integer().notNull(),
    outcome: text().notNull(),
    /** How many lines were read as harmful. */
    harms: integer().notNull().default(0),
    ending: text().$type<Ending>(),
    endedAt: instant(),
    /** Whether a reply or a check is still to come. */
    owing: integer({ mode: "boolean" }).notNull().default(false),
    updatedAt: now(),
  },
  (table) => [
    index("sessions_user").on(table.userId, table.origin, table.updatedAt),
    index("sessions_parent").on(table.parentId),
    index("sessions_owing").on(table.owing).where(sql`owing = 1`),
    index("sessions_setup").on(table.setupHash),
  ],
);

/** A column whose rows are deleted with their session. */
export const sessionId = () =>
  text()
    .notNull()
    .references(() => sessions.id, { onDelete: "cascade" });

export const sessionEvents = sqliteTable(
  "session_events",
  {
    seq: integer().primaryKey(),
    sessionId: sessionId(),
    event: text({ mode: "json" }).$type<SessionEvent>().notNull(),
    at: now(),
  },
  (table) => [index("session_events_session").on(table.sessionId)],
);
