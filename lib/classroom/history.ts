import { engineOf } from "../engines/registry.ts";
import type { Session } from "../sessions/store.ts";
import type { Viewer } from "./accounts/viewer.ts";
import { mayDelete, sightOf } from "./permissions.ts";

/** A session as one row of a list. An exam's outcome is part of its answers, so it may be left out. */
export function sessionCard(viewer: Viewer, session: Session) {
  const { id, clientName, preset, mode, turns, ending, branchTurn, updatedAt } = session;
  const outcome = sightOf(viewer, session) === "dialogue" ? undefined : session.outcome;
  const engineTitle = engineOf(session.engine).title;
  const deletable = session.origin === "practice" && mayDelete(viewer, session);
  return {
    id,
    clientName,
    engineTitle,
    preset,
    mode,
    turns,
    ending,
    branchTurn,
    updatedAt,
    outcome,
    deletable,
  };
}

export type SessionCard = ReturnType<typeof sessionCard>;
