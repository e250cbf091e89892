import { Problem } from "../../problem.ts";
import { readLog, type Session } from "../../sessions/store.ts";
import type { Therapist } from "./therapist.ts";

/** What the therapist said in a stored session, as a script. */
export function linesOfSession(session: Session | undefined): Therapist {
  const lines = session ? readLog(session).exchanges.map(({ line }) => line) : [];
  if (!session || lines.length === 0) {
    throw new Problem(
      "invalid_input",
      "therapists: There is no such session, or it has no turns.",
      "therapists",
    );
  }
  return { name: `Replayed (${session.id.slice(0, 4)})`, lines };
}
