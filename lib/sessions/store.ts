import { createHash } from "node:crypto";
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { db } from "../db/connection.ts";
import { sessionEvents, sessions, setups } from "../db/schema/sessions.ts";
import { stateOf } from "../engines/engine.ts";
import { promptVersion } from "../engines/prompt-file.ts";
import { engineOf } from "../engines/registry.ts";
import { Problem } from "../problem.ts";
import type { SessionEvent } from "./events.ts";
import { fold, type Log, owesWork } from "./log.ts";
import type { Setup } from "./setup.ts";

export type Session = typeof sessions.$inferSelect;
export type Mode = Session["mode"];

type NewSession = Pick<
  typeof sessions.$inferInsert,
  "userId" | "origin" | "mode" | "caseId" | "model" | "parentId" | "branchTurn"
> & { setup: Setup; events?: SessionEvent[] };

export function createSession({ setup, events = [], ...fields }: NewSession): Session {
  const setupHash = createHash("sha256").update(JSON.stringify(setup)).digest("base64url");
  const pinned = { setupHash, clientName: setup.case.name, engine: setup.engine, preset: setup.preset };
  return db().transaction((tx) => {
    tx.insert(setups).values({ hash: setupHash, setup }).onConflictDoNothing().run();
    const session = tx
      .insert(sessions)
      .values({
        ...fields,
        ...pinned,
        ...summaryOf(fold(setup, events)),
        promptVersion: promptVersion(setup.lang),
      })
      .returning()
      .get();
    for (const event of events) tx.insert(sessionEvents).values({ sessionId: session.id, event }).run();
    return session;
  });
}

export function findSession(id: string): Session | undefined {
  return db().select().from(sessions).where(eq(sessions.id, id)).get();
}

/** A person's own practice, latest first. */
export function listSessions(userId: string, page: { limit: number; offset?: number; unfinished?: boolean }) {
  const own = and(eq(sessions.userId, userId), eq(sessions.origin, "practice"));
  return db()
    .select()
    .from(sessions)
    .where(page.unfinished ? and(own, isNull(sessions.ending)) : own)
    .orderBy(desc(sessions.updatedAt))
    .limit(page.limit)
    .offset(page.offset ?? 0)
    .all();
}

/** Practice in which a reply or a check was under way when the server last stopped. */
export function interruptedSessions(): Session[] {
  return db()
    .select()
    .from(sessions)
    .where(and(sql`${sessions.owing} = 1`, eq(sessions.origin, "practice")))
    .all();
}

export function readSetup(session: Session): Setup {
  const row = db().select().from(setups).where(eq(setups.hash, session.setupHash)).get();
  if (!row) throw new Problem("not_found");
  return row.setup;
}

export function readEvents(sessionId: string): SessionEvent[] {
  return db()
    .select({ event: sessionEvents.event })
    .from(sessionEvents)
    .where(eq(sessionEvents.sessionId, sessionId))
    .orderBy(sessionEvents.seq)
    .all()
    .map((row) => row.event);
}

/** Always current: an event is stored before it takes effect anywhere. */
export function readLog(session: Session): Log {
  return fold(readSetup(session), readEvents(session.id));
}

export function appendEvent(sessionId: string, event: SessionEvent, log: Log): void {
  db().transaction((tx) => {
    tx.insert(sessionEvents).values({ sessionId, event }).run();
    const endedAt = log.ending ? sql`coalesce(${sessions.endedAt}, ${Date.now()})` : null;
    tx.update(sessions)
      .set({ ...summaryOf(log), endedAt, updatedAt: new Date() })
      .where(eq(sessions.id, sessionId))
      .run();
  });
}

function summaryOf(log: Log) {
  const outcome = engineOf(log.scene.engine).outcome(log.scene, stateOf(log));
  return { turns: log.exchanges.length, outcome, ending: log.ending, owing: owesWork(log) };
}
