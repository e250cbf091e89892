import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { db } from "../../db/connection.ts";
import { formulations } from "../../db/schema/feedback.ts";
import { sessions } from "../../db/schema/sessions.ts";
import { Problem } from "../../problem.ts";
import type { Session } from "../../sessions/store.ts";
import { ELEMENTS, type Entries, MAX_ENTRY_LENGTH } from "./elements.ts";

export const entriesSchema = z.partialRecord(
  z.enum(ELEMENTS.map(({ key }) => key)),
  z.string().max(MAX_ENTRY_LENGTH),
);

export function readFormulation(sessionId: string): { entries: Entries; handedInAt: Date | null } {
  const { entries, handedInAt } = formulations;
  const row = db()
    .select({ entries, handedInAt })
    .from(formulations)
    .where(eq(formulations.sessionId, sessionId));
  return row.get() ?? { entries: {}, handedInAt: null };
}

/** A formulation counts only if it was written before the true diagram was shown. */
export function isFormulationOpen(session: Session): boolean {
  return !session.answersSeenAt && !readFormulation(session.id).handedInAt;
}

/** Lays these entries over the draft, so that two tabs that fill in different boxes lose nothing. */
export function saveDraft(session: Session, changes: Entries): Entries {
  if (!isFormulationOpen(session))
    throw new Problem("conflict", "This formulation can no longer be changed.");
  const entries = { ...readFormulation(session.id).entries, ...changes };
  db()
    .insert(formulations)
    .values({ sessionId: session.id, entries })
    .onConflictDoUpdate({ target: formulations.sessionId, set: { entries } })
    .run();
  return entries;
}

export function handIn(session: Session, changes: Entries): void {
  if (!session.ending) throw new Problem("conflict", "Finish the session before you hand this in.");
  if (!Object.values(saveDraft(session, changes)).some((entry) => entry.trim())) {
    throw new Problem("invalid_input", "Fill in at least one box first. A guess will do.");
  }
  db()
    .update(formulations)
    .set({ handedInAt: new Date() })
    .where(eq(formulations.sessionId, session.id))
    .run();
}

export function markAnswersSeen(session: Session): void {
  const unseen = and(eq(sessions.id, session.id), isNull(sessions.answersSeenAt));
  db().update(sessions).set({ answersSeenAt: new Date() }).where(unseen).run();
}
