import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { id, instant, now } from "./columns.ts";

// `users`, `signIns`, `credentials` and `verifications` have the columns that better-auth expects.

export const users = sqliteTable(
  "users",
  {
    id: id(),
    name: text().notNull(),
    email: text().notNull().unique(),
    role: text({ enum: ["owner", "instructor", "trainee"] }).notNull(),
    emailVerified: integer({ mode: "boolean" }).notNull().default(false),
    image: text(),
    createdAt: now(),
    updatedAt: now(),
  },
  (table) => [uniqueIndex("users_one_owner").on(table.role).where(sql`role = 'owner'`)],
);

/** A column whose rows are erased with their person. */
export const userId = () =>
  text()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const signIns = sqliteTable(
  "sign_ins",
  {
    id: id(),
    userId: userId(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
    createdAt: now(),
    updatedAt: now(),
  },
  (table) => [index("sign_ins_user").on(table.userId)],
);

export const credentials = sqliteTable(
  "credentials",
  {
    id: id(),
    userId: userId(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: instant(),
    refreshTokenExpiresAt: instant(),
    scope: text(),
    createdAt: now(),
    updatedAt: now(),
  },
  (table) => [index("credentials_user").on(table.userId)],
);

export const verifications = sqliteTable("verifications", {
  id: id(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: instant().notNull(),
  createdAt: now(),
  updatedAt: now(),
});

/** A person has one link at most. Only its hash is kept, so a backup opens nobody's account. */
export const resetLinks = sqliteTable("reset_links", {
  userId: userId().primaryKey(),
  hash: text().notNull().unique(),
  expiresAt: instant().notNull(),
});

/** Tokens by person and day. It is kept apart from sessions, so that deleting one gives nothing back. */
export const spending = sqliteTable(
  "spending",
  { userId: userId(), day: text().notNull(), tokens: integer().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.day] })],
);

/** What the owner has set for everyone. It has one row at most. */
export const school = sqliteTable("school", {
  id: integer().primaryKey(),
  /** Null for no limit. */
  dailyTokens: integer(),
});
