import type { Model } from "./model.ts";

/** Plays the client, whose appraisal of a line is part of the act. It also plays therapists and writes cases. */
export type Speaker = Pick<Model, "info" | "speak" | "rate" | "answer" | "readAhead">;
/** Reads each line of a therapist's, and is the critics. */
export type Rater = Pick<Model, "info" | "read" | "rate" | "readAhead">;
/** Writes the debrief and the hints. */
export type Reviewer = Pick<Model, "info" | "answer" | "rate">;
type Embedder = Pick<Model, "embed">;

/** The seam between Practicum and its models. How each role is done is settled here, and no caller can tell. */
export interface Roles {
  speaker: Speaker;
  rater: Rater;
  reviewer: Reviewer;
  embedder: Embedder;
}

/** `judge` is a stronger model that the owner has given the critics and the debrief. */
export function rolesOf(model: Model, judge = model): Roles {
  return { speaker: model, rater: judge, reviewer: judge, embedder: model };
}
