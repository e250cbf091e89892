import { createContext, use } from "react";
import type { DebriefData } from "@/lib/feedback/debrief.ts";
import type { Feedback } from "@/lib/feedback/feedback.ts";

export interface DebriefState extends DebriefData {
  /** Whether the viewer was the therapist, and so can try a turn again. */
  own: boolean;
  /** The turn that the replay stands at. */
  turn: number;
  /** Opens the replay at a turn, and brings it into view. */
  show(turn: number): void;
  /** Moves the replay to a turn that is in view already. */
  select(turn: number): void;
  setFeedback(feedback: Feedback): void;
}

export const DebriefContext = createContext<DebriefState | undefined>(undefined);

export function useDebrief(): DebriefState {
  const state = use(DebriefContext);
  if (!state) throw new Error("useDebrief needs a Debrief around it");
  return state;
}
