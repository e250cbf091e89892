import { createHash } from "node:crypto";
import { and, desc, eq, isNotNull, isNull, notInArray, sql } from "drizzle-orm";
import { db } from "../db/connection.ts";
import { charge } from "../db/ledger.ts";
import { prepared } from "../db/prepared.ts";
import { debriefs } from "../db/schema/feedback.ts";
import { sessionEvents, sessions, setups } from "../db/schema/sessions.ts";
import { stateOf } from "../engines/engine.ts";
import { promptVersion } from "../engines/prompt-file.ts";
import { engineOf } from "../engines/registry.ts";
import { Problem } from "../problem.ts";
import type { SessionEvent } from "./events.ts";
import { fold, harmsIn, type Log, owesWork } from "./log.ts";
import type { Setup } from "./setup.ts";

export type Session = typeof sessions.$inferSelect;
export type Mode = Session["mode"];

type NewSession = Pick<
  typeof sessions.$inferInsert,
  "userId" | "origin" | "mode" | "caseId" | "model" | "parentId" | "branchTurn"
> & { setup: Setup; events?: SessionEvent[] };

const slot = sql.placeholder;

// Each turn runs these, some of them several times.
const selectSession = prepared(() =>
  db()
    .select()
    .from(sessions)
    .where(eq(sessions.id, slot("id"))),
);
const selectSetup = prepared(() =>
  db()
    .select()
    .from(setups)
    .where(eq(setups.hash, slot("hash"))),
);
const selectEvents = prepared(() =>
  db()
    .select({ event: sessionEvents.event })
    .from(sessionEvents)
    .where(eq(sessionEvents.sessionId, slot("sessionId")))
    .orderBy(sessionEvents.seq),
);
const insertEvent = prepared(() =>
  db()
    .insert(sessionEvents)
    .values({ sessionId: slot("sessionId"), event: slot("event") }),
);
const updateSummary = prepared(() =>
  db()
    .update(sessions)
    .set({
      turns: sql`${slot("turns")}`,
      outcome: sql`${slot("outcome")}`,
      ending: sql`${slot("ending")}`,
      harms: sql`${slot("harms")}`,
      owing: sql`${slot("owing")}`,
      endedAt: sql`iif(${slot("ending")} is null, null, coalesce(${sessions.endedAt}, ${slot("now")}))`,
      updatedAt: sql`${slot("now")}`,
    })
    .where(eq(sessions.id, slot("id"))),
);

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
    for (const event of events) insertEvent().run({ sessionId: session.id, event });
    return session;
  });
}

export function findSession(id: string): Session | undefined {
  return selectSession().get({ id });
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

/** Practice that was over when the server last stopped, just before its feedback was asked for. */
export function undebriefedSessions(): Session[] {
  const asked = db().select({ id: debriefs.sessionId }).from(debriefs);
  return db()
    .select()
    .from(sessions)
    .where(and(notInArray(sessions.id, asked), isNotNull(sessions.ending), eq(sessions.origin, "practice")))
    .all();
}

export function readSetup(session: Session): Setup {
  const row = selectSetup().get({ hash: session.setupHash });
  if (!row) throw new Problem("not_found");
  return row.setup;
}

export function readEvents(sessionId: string): SessionEvent[] {
  return selectEvents()
    .all({ sessionId })
    .map((row) => row.event);
}

/** Always current: an event is stored before it takes effect anywhere. */
export function readLog(session: Session): Log {
  return fold(readSetup(session), readEvents(session.id));
}

/** The event, what lists show of it and a trainee's tokens are stored together, so no crash can part them. */
export function appendEvent({ id, userId, origin }: Session, event: SessionEvent, log: Log): void {
  const summary = summaryOf(log);
  db().transaction(() => {
    insertEvent().run({ sessionId: id, event });
    updateSummary().run({ ...summary, id, owing: Number(summary.owing), now: Date.now() });
    if (origin === "practice" && "usage" in event) charge(userId, event.usage);
  });
}

/** What lists show of a session. */
export function summaryOf(log: Log) {
  const outcome = engineOf(log.scene.engine).outcome(log.scene, stateOf(log));
  const [turns, harms] = [log.exchanges.length, harmsIn(log).length];
  return { turns, outcome, harms, ending: log.ending ?? null, owing: owesWork(log) };
}
