import { and, eq, sql } from "drizzle-orm";
import type { Usage } from "../model/model.ts";
import { db } from "./connection.ts";
import { spending, users } from "./schema/accounts.ts";

/** The day on the server's own clock. */
const today = () => sql<string>`date(${Date.now()} / 1000, 'unixepoch', 'localtime')`;

/** Counts a model call against a person's day. One that ends after their account was erased is let go. */
export function charge(userId: string, { prompt, output }: Usage): void {
  const tokens = prompt + output;
  if (tokens === 0) return;
  db()
    .insert(spending)
    .select(sql`select ${users.id}, ${today()}, ${tokens} from ${users} where ${eq(users.id, userId)}`)
    .onConflictDoUpdate({
      target: [spending.userId, spending.day],
      set: { tokens: sql`${spending.tokens} + ${tokens}` },
    })
    .run();
}

export function spentToday(userId: string): number {
  const row = and(eq(spending.userId, userId), eq(spending.day, today()));
  return db().select().from(spending).where(row).get()?.tokens ?? 0;
}
