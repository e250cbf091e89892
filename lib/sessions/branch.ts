import { and, eq } from "drizzle-orm";
import { db } from "../db/connection.ts";
import { sessions } from "../db/schema/sessions.ts";
import { Problem } from "../problem.ts";
import type { SessionEvent } from "./events.ts";
import { NO_USAGE } from "./meter.ts";
import { createSession, findSession, readEvents, readLog, readSetup, type Session } from "./store.ts";

/** The events that lead to exactly the state from which the client answered this turn. */
export function eventsBefore(events: SessionEvent[], turn: number): SessionEvent[] {
  const reply = events.findIndex((event) => event.type === "reply" && event.turn === turn);
  if (reply < 0) throw new Problem("invalid_input", `turn: This session has no turn ${turn}.`, "turn");
  const earlier = events.slice(0, reply).filter((event) => event.turn < turn && event.type !== "end");
  // Neither a reason nor a reading always delays the next reply, so they may have been logged after this one.
  const belongs = (late: SessionEvent) =>
    late.type === "reading"
      ? late.turn < turn
      : late.type === "reason" &&
        earlier.some(
          (event) => event.type === "rating" && event.turn === late.turn && event.critic === late.critic,
        );
  // The original has paid for these tokens.
  return [...earlier, ...events.slice(reply).filter(belongs)].map((event) =>
    "usage" in event ? { ...event, usage: NO_USAGE } : event,
  );
}

/** The session in which this turn was first reached, so that every try at one moment has the same parent. */
export function originOf(session: Session, turn: number): Session {
  const parent = session.parentId && turn <= (session.branchTurn ?? 0) && findSession(session.parentId);
  return parent ? originOf(parent, turn) : session;
}

/** A new session that stands just before a turn of this one. Whoever takes it has seen the answers. */
export function branchSession(session: Session, turn: number): Session {
  const { userId, caseId, model } = session;
  return db().transaction((tx) => {
    const { id } = createSession({
      userId,
      caseId,
      model,
      origin: "practice",
      mode: "coached",
      setup: readSetup(session),
      events: eventsBefore(readEvents(session.id), turn),
      parentId: originOf(session, turn).id,
      branchTurn: turn,
    });
    return tx
      .update(sessions)
      .set({ answersSeenAt: new Date() })
      .where(eq(sessions.id, id))
      .returning()
      .get();
  });
}

export function branchesOf(session: Session, turn?: number): Session[] {
  return db()
    .select()
    .from(sessions)
    .where(and(eq(sessions.parentId, session.id), turn ? eq(sessions.branchTurn, turn) : undefined))
    .orderBy(sessions.createdAt)
    .all();
}

/** The line that a branch was taken to improve on, until the trainee has said another. */
export function lineToRetry({ parentId, branchTurn, turns }: Session): string | undefined {
  const parent = parentId && branchTurn === turns + 1 && findSession(parentId);
  return parent ? readLog(parent).exchanges[turns]?.line : undefined;
}
