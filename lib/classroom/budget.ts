import { z } from "zod";
import { db } from "../db/connection.ts";
import { spentToday } from "../db/ledger.ts";
import { school } from "../db/schema/accounts.ts";
import type { Viewer } from "./accounts/viewer.ts";

const DEFAULT_DAILY_TOKENS = 1_000_000;

/** As a form sends it. Empty means no limit. */
export const dailyTokensSchema = z
  .string()
  .max(12, "Give twelve digits at most.")
  .regex(/^([1-9]\d*)?$/, "Give a whole number above 0, or nothing.")
  .transform((text) => (text ? Number(text) : null));

/** The tokens that a trainee may use in a day, or null for no limit. */
export function dailyTokens(): number | null {
  const row = db().select().from(school).get();
  return row ? row.dailyTokens : DEFAULT_DAILY_TOKENS;
}

export function setDailyTokens(dailyTokens: number | null): void {
  db()
    .insert(school)
    .values({ id: 1, dailyTokens })
    .onConflictDoUpdate({ target: school.id, set: { dailyTokens } })
    .run();
}

/** Today's use against the limit. Staff have no limit. */
export function allowanceOf(viewer: Viewer): { spent: number; limit: number } | undefined {
  const limit = viewer.role === "trainee" ? dailyTokens() : null;
  return limit === null ? undefined : { spent: spentToday(viewer.id), limit };
}
