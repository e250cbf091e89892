import { createHash } from "node:crypto";
import { addAccount, withDatabase } from "../e2e/accounts.ts";
import { cookieFor } from "../e2e/actions.ts";
import type { AppServer } from "../e2e/app-server.ts";
import { sessionEvents, sessions, setups } from "../lib/db/schema/sessions.ts";
import type { SessionEvent } from "../lib/sessions/events.ts";
import { fold } from "../lib/sessions/log.ts";
import type { Setup } from "../lib/sessions/setup.ts";
import { summaryOf } from "../lib/sessions/store.ts";

/** A new trainee with a session of this setup in a running server, and the cookie that opens it. */
export async function storeSession(app: AppServer, setup: Setup, events: SessionEvent[] = []) {
  const { id: userId } = await addAccount(app, "trainee");
  const hash = createHash("sha256").update(JSON.stringify(setup)).digest("base64url");
  const { id } = withDatabase(app, (db) =>
    db.transaction((tx) => {
      tx.insert(setups).values({ hash, setup }).onConflictDoNothing().run();
      const fixed = {
        origin: "practice",
        mode: "coached",
        caseId: "bench",
        promptVersion: "",
        model: "",
      } as const;
      const session = tx
        .insert(sessions)
        .values({
          ...fixed,
          ...summaryOf(fold(setup, events)),
          userId,
          setupHash: hash,
          clientName: setup.case.name,
          engine: setup.engine,
          preset: setup.preset,
        })
        .returning()
        .get();
      for (const event of events) tx.insert(sessionEvents).values({ sessionId: session.id, event }).run();
      return session;
    }),
  );
  return { id, path: `/sessions/${id}`, cookie: await cookieFor(app, userId) };
}

export type StoredSession = Awaited<ReturnType<typeof storeSession>>;
