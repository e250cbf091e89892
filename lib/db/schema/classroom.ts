import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Setup } from "../../sessions/setup.ts";
import { userId, users } from "./accounts.ts";
import { id, instant, now } from "./columns.ts";
import { sessionId } from "./sessions.ts";

export const classes = sqliteTable("classes", {
  id: id(),
  name: text().notNull(),
  /** Null while the join link is revoked. */
  joinCode: text().unique(),
  createdAt: now(),
});

const ofClass = () => text().references(() => classes.id, { onDelete: "cascade" });

/** A column whose rows are deleted with their class. */
export const classId = () => ofClass().notNull();

export const memberships = sqliteTable(
  "memberships",
  {
    classId: classId(),
    userId: userId(),
    role: text({ enum: ["instructor", "trainee"] }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.classId, table.userId] }),
    index("memberships_user").on(table.userId),
  ],
);

/** One person's way in: to a class as a trainee or, without a class, to the school as an instructor. */
export const invitations = sqliteTable(
  "invitations",
  {
    code: text().primaryKey(),
    classId: ofClass(),
    name: text().notNull(),
    email: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index("invitations_class").on(table.classId), index("invitations_email").on(table.email)],
);

export const assignments = sqliteTable(
  "assignments",
  {
    id: id(),
    classId: classId(),
    title: text().notNull(),
    instructions: text().notNull(),
    caseId: text().notNull(),
    clientName: text().notNull(),
    mode: text({ enum: ["coached", "exam"] }).notNull(),
    turnLimit: integer(),
    minuteLimit: integer(),
    attempts: integer().notNull(),
    dueAt: instant(),
    acceptsLate: integer({ mode: "boolean" }).notNull(),
    needsFormulation: integer({ mode: "boolean" }).notNull(),
    /** When an exam was closed and its answers were opened to the whole class. */
    releasedAt: instant(),
    createdAt: now(),
    /** Pinned, so that everyone meets the same client. It is last, so that lists need not read past it. */
    setup: text({ mode: "json" }).$type<Setup>().notNull(),
  },
  (table) => [index("assignments_class").on(table.classId)],
);

/** A session that a class's instructors may read: an attempt at an assignment, or practice that was shared. */
export const works = sqliteTable(
  "works",
  {
    /** Also its row in the search index. */
    id: integer().primaryKey(),
    sessionId: sessionId().unique(),
    userId: userId(),
    classId: classId(),
    assignmentId: text().references(() => assignments.id, { onDelete: "cascade" }),
    createdAt: now(),
    /** When the trainee was given the grade and the comments. */
    releasedAt: instant(),
    /** Who has something to read that they have not opened yet. */
    newForTrainee: integer({ mode: "boolean" }).notNull().default(false),
    newForInstructor: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("works_class").on(table.classId),
    index("works_assignment").on(table.assignmentId, table.userId),
    index("works_user").on(table.userId),
  ],
);

const workId = () =>
  integer()
    .notNull()
    .references(() => works.id, { onDelete: "cascade" });

export const comments = sqliteTable(
  "comments",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    workId: workId(),
    userId: userId(),
    /** Null for a comment on the whole session. */
    turn: integer(),
    text: text().notNull(),
    createdAt: now(),
  },
  (table) => [index("comments_work").on(table.workId), index("comments_user").on(table.userId)],
);

/** Instructors' rubric scores. They are only ever appended, and an item's latest one counts. */
export const marks = sqliteTable(
  "marks",
  {
    id: integer().primaryKey(),
    workId: workId(),
    /** A grade outlives the account of whoever gave it. */
    reviewerId: text().references(() => users.id, { onDelete: "set null" }),
    item: text().notNull(),
    /** Null for "not observed". */
    score: integer(),
    /** Whether the model's draft was taken over with all the others, rather than this item scored by itself. */
    accepted: integer({ mode: "boolean" }).notNull(),
    createdAt: now(),
  },
  (table) => [index("marks_work").on(table.workId, table.item), index("marks_reviewer").on(table.reviewerId)],
);
