import type { Reply } from "../engines/engine.ts";
import type { Reading } from "../engines/reading/levels.ts";
import type { Usage } from "../model/model.ts";
import type { Failure } from "../problem.ts";

/** Which model did the work behind an event, and what it cost. */
export interface Spend {
  model?: string;
  usage: Usage;
}

/** `left` is the client's doing, and follows from the state. The others are logged. */
export type Ending = "left" | "finished" | "limit";

/** A session is the list of these. They are only ever appended. */
export type SessionEvent = { turn: number } & (
  | { type: "line"; id: string; text: string }
  // These two name their line by its id, since another line may have taken its turn by then.
  | ({ type: "reading"; id: string; reading: Reading } & Spend)
  | ({ type: "reading-failed"; id: string; text: string; failure: Failure } & Spend)
  | ({ type: "reply"; reply: Reply } & Spend)
  | ({ type: "reply-failed"; failure: Failure; partial: string } & Spend)
  | { type: "check-retried"; critic: string }
  | ({ type: "rating"; critic: string; rating: number } & Spend)
  | ({ type: "reason"; critic: string; reason: string | null } & Spend)
  | ({ type: "check-failed"; critic: string; failure: Failure } & Spend)
  // Only version 0.2.0 wrote this. Danger is now a part of the reading.
  | ({ type: "danger"; raised: boolean } & Spend)
  | { type: "end"; ending: Exclude<Ending, "left"> }
);
