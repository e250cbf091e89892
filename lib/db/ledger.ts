import { and, eq, sql } from "drizzle-orm";
import type { Usage } from "../model/model.ts";
import { db } from "./connection.ts";
import { prepared } from "./prepared.ts";
import { spending, users } from "./schema/accounts.ts";

const person = sql.placeholder("userId");
const tokens = sql.placeholder("tokens");

/** The day on the server's own clock. */
const today = sql<string>`date(${sql.placeholder("now")} / 1000, 'unixepoch', 'localtime')`;

const addTokens = prepared(() =>
  db()
    .insert(spending)
    .select(sql`select ${users.id}, ${today}, ${tokens} from ${users} where ${users.id} = ${person}`)
    .onConflictDoUpdate({
      target: [spending.userId, spending.day],
      set: { tokens: sql`${spending.tokens} + ${tokens}` },
    }),
);

const selectToday = prepared(() =>
  db()
    .select()
    .from(spending)
    .where(and(eq(spending.userId, person), eq(spending.day, today))),
);

/** Counts a model call against a person's day. One that ends after their account was erased is let go. */
export function charge(userId: string, { prompt, output }: Usage): void {
  if (prompt + output > 0) addTokens().run({ userId, now: Date.now(), tokens: prompt + output });
}

export function spentToday(userId: string): number {
  return selectToday().get({ userId, now: Date.now() })?.tokens ?? 0;
}
