import { and, eq, isNull, type SQL } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { works } from "../../db/schema/classroom.ts";
import { sessions } from "../../db/schema/sessions.ts";
import type { Conversation } from "../../sessions/conversation.ts";
import { conversationOf } from "../../sessions/live.ts";
import { findSession, type Session } from "../../sessions/store.ts";
import { shared } from "../../shared.ts";
import { findWork, isSpent, selectWorks, type Work } from "../work.ts";

export function runningWork(where: SQL | undefined): Work[] {
  // Released work is over. Saying so spares most of a class's history a look at its session.
  return selectWorks(and(where, isNull(works.releasedAt), isNull(sessions.ending))).all();
}

/** An attempt that ran out of time with nobody there counts from then, so that it is not taken for late. */
export function endWork({ sessionId, closesAt }: Work): void {
  const session = findSession(sessionId);
  if (!session) return;
  conversationOf(session).end("limit");
  if (!closesAt || closesAt.getTime() > Date.now()) return;
  const endedAt = closesAt > session.createdAt ? closesAt : session.updatedAt;
  db().update(sessions).set({ endedAt }).where(eq(sessions.id, sessionId)).run();
}

/** No timer runs for an attempt. Whoever next looks at it, or at a list of them, ends it if its time is up. */
export function endSpentWork(where: SQL | undefined): void {
  for (const work of runningWork(where)) if (isSpent(work)) endWork(work);
}

const supervised = () => shared("supervised-conversations", () => new WeakSet<Conversation>());

/** A session's conversation, held to its assignment's limits. */
export function supervisedConversation(session: Session): Conversation {
  const conversation = conversationOf(session);
  const holdToLimits = () => {
    const work = findWork(session.id);
    if (work?.standing === "running" && isSpent(work)) endWork(work);
  };
  if (!supervised().has(conversation)) {
    supervised().add(conversation);
    conversation.on("logged", (event) => {
      if (event.type === "reply") holdToLimits();
    });
  }
  holdToLimits();
  return conversation;
}
