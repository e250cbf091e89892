import { and, eq, gt } from "drizzle-orm";
import { db } from "../db/connection.ts";
import { sessions } from "../db/schema/sessions.ts";
import type { Session } from "./store.ts";

/** Whether its trainee has yet to take a turn beside this engine's panel, on any device. */
export function isFirstUse({ userId, engine }: Session): boolean {
  const played = and(
    eq(sessions.userId, userId),
    eq(sessions.origin, "practice"),
    eq(sessions.engine, engine),
    eq(sessions.mode, "coached"),
    gt(sessions.turns, 0),
  );
  return !db().select({ id: sessions.id }).from(sessions).where(played).limit(1).get();
}
