import { createContext, use } from "react";
import type { Place } from "@/components/replay/use-place.ts";
import type { DebriefData } from "@/lib/feedback/debrief.ts";
import type { Feedback } from "@/lib/feedback/feedback.ts";

export interface DebriefState extends DebriefData, Place {
  /** Whether the viewer was the therapist, and so can try a turn again. */
  own: boolean;
  setFeedback(feedback: Feedback): void;
}

export const DebriefContext = createContext<DebriefState | undefined>(undefined);

export function useDebrief(): DebriefState {
  const state = use(DebriefContext);
  if (!state) throw new Error("useDebrief needs a Debrief around it");
  return state;
}
