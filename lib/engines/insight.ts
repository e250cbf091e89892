import type { Diagram } from "../cases/case.ts";
import type { Story } from "./engine.ts";

/** What one line did to the client. */
export interface Effect {
  /** Where the course stood afterwards. */
  level: number;
  /** How far the line helped or harmed, from -1 to 1. */
  shift: number;
  /** A few characters for a timeline, such as "+8". */
  mark?: string;
  /** In a plain sentence or two. It may hold case text. */
  summary?: string;
  /** The model's own words on it, such as the client's thought. */
  notes: { title: string; text: string }[];
}

/** The hidden state as one line from 0 to 100, where higher is better. */
export interface Course {
  title: string;
  start: number;
  /** The level at which the session breaks off. */
  floor?: number;
  effects: Effect[];
}

/** The boxes of a cognitive conceptualization diagram. */
export type Element = keyof Diagram | "situation" | "automaticThoughts" | "emotions" | "behaviours";

export interface Truth {
  texts: string[];
  /** Absent when the engine locks nothing, so that only the client's words can tell. */
  revealed?: boolean;
}

/** What a debrief needs from an engine. All of it belongs among the answers. */
export interface Insight<Settings = unknown, State = unknown, Inner = unknown> {
  course(story: Story<Settings, State, Inner>): Course;
  truths(story: Story<Settings, State, Inner>): Record<Element, Truth>;
}

export function diagramTruths(diagram: Diagram, revealed?: boolean): Record<keyof Diagram, Truth> {
  return {
    relevantHistory: { texts: [diagram.relevantHistory], revealed },
    coreBeliefs: { texts: diagram.coreBeliefs, revealed },
    intermediateBeliefs: { texts: diagram.intermediateBeliefs, revealed },
    copingStrategies: { texts: diagram.copingStrategies, revealed },
  };
}
