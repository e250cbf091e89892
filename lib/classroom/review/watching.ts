import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { works } from "../../db/schema/classroom.ts";
import { Problem } from "../../problem.ts";
import { conversationOf } from "../../sessions/live.ts";
import { findSession } from "../../sessions/store.ts";
import { viewOf } from "../../sessions/view.ts";
import { shared } from "../../shared.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { endSpentWork } from "../assignments/limits.ts";
import { findWork, type Work } from "../work.ts";

/** Longer than the room waits between asking, so that even one glance is shown to the trainee. */
const NOTICE_MS = 12_000;

const glances = () =>
  shared(
    "glances",
    () => new LRUCache<string, { sessionId: string; name: string }>({ max: 1000, ttl: NOTICE_MS }),
  );

/** A running session as its instructor sees it. There is no way to look without the trainee being told. */
export function watch(instructor: Viewer, { sessionId }: Work) {
  endSpentWork(eq(works.sessionId, sessionId));
  const session = findSession(sessionId);
  if (!session) throw new Problem("not_found");
  glances().set(`${sessionId} ${instructor.id}`, { sessionId, name: instructor.name });
  const { log, draft } = conversationOf(session);
  return viewOf(log, "earned", draft);
}

/** What the room shows of an attempt. Time is given as what is left, since a browser's clock may be wrong. */
export function attemptStatus(sessionId: string) {
  endSpentWork(eq(works.sessionId, sessionId));
  const work = findWork(sessionId);
  return {
    over: work?.standing !== "running",
    turnLimit: work?.turnLimit ?? null,
    msLeft: work?.closesAt ? work.closesAt.getTime() - Date.now() : null,
    watchers: [...glances().values()].filter((each) => each.sessionId === sessionId).map(({ name }) => name),
  };
}

export type AttemptStatus = ReturnType<typeof attemptStatus>;
