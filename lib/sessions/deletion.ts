import { eq } from "drizzle-orm";
import { db } from "../db/connection.ts";
import { erase } from "../db/erasure.ts";
import { sessions } from "../db/schema/sessions.ts";
import { conversationOf } from "./live.ts";
import type { Session } from "./store.ts";

/** Erases a session with all that belongs to it. Its branches are sessions of their own, and stay. */
export async function deleteSession(session: Session): Promise<void> {
  const conversation = conversationOf(session);
  conversation.stop();
  // A rating that is still on its way needs its session to land in.
  await conversation.idle();
  erase(() => db().delete(sessions).where(eq(sessions.id, session.id)).run());
}
