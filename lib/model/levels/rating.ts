import type { Call, Note, Rating, RatingRequest } from "../model.ts";
import type { Level } from "../scale.ts";
import { type Reading, verdictOf } from "./verdict.ts";

/** Writes notes that agree with the levels that were found. */
type Write = (findings: Level[], notes: [string, Note][], call: Call) => Promise<Record<string, string>>;

/** The rating that a scale's readings amount to. Late notes are written only when somebody asks for them. */
export async function ratingFrom<Name extends string>(
  request: RatingRequest<Name>,
  readings: Reading[],
  call: Call,
  write: Write,
): Promise<Rating<Name>> {
  const { value, labels, findings } = verdictOf(request.scale, readings);
  async function written(late: boolean, how: Call) {
    const asked = Object.entries<Note>(request.notes ?? {}).filter(([, note]) => Boolean(note.late) === late);
    return (asked.length > 0 ? await write(findings, asked, how) : {}) as Record<Name, string>;
  }
  const notes = await written(false, call);
  // A turn is stored with its notes, so those of a reply must not wait for a whole debrief.
  const later: Call = {
    ...call,
    priority: call.priority === "reply" ? "critic" : "background",
    onQueue: undefined,
  };
  let all: Promise<Record<Name, string>> | undefined;
  return {
    value,
    labels,
    notes,
    allNotes: () => (all ??= written(true, later).then((late) => ({ ...notes, ...late }))),
  };
}
