import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { requireReadableSession, sightOf } from "@/lib/classroom/permissions.ts";
import { Problem } from "@/lib/problem.ts";
import type { Session } from "@/lib/sessions/store.ts";

export const seesAnswers = (viewer: Viewer, session: Session): boolean =>
  sightOf(viewer, session) === "answers";

/** A session whose answers, and so whose feedback, the viewer may see. */
export function requireAnswers(viewer: Viewer, sessionId: string): Session {
  const session = requireReadableSession(viewer, sessionId);
  if (!seesAnswers(viewer, session)) throw new Problem("forbidden", "This debrief is not open yet.");
  return session;
}
