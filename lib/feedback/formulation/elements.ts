import type { Element } from "../../engines/insight.ts";

/** The boxes that a trainee fills in, in the diagram's order. The browser needs them, so nothing here runs Node. */
export const ELEMENTS = [
  { key: "relevantHistory", title: "Relevant history", asks: "What shaped them?" },
  { key: "coreBeliefs", title: "Core beliefs", asks: "What do they hold true about themselves?" },
  { key: "intermediateBeliefs", title: "Intermediate beliefs", asks: "Which rules do they live by?" },
  { key: "copingStrategies", title: "Coping strategies", asks: "How do they protect themselves?" },
  { key: "situation", title: "Situation", asks: "Name one moment that sets it off." },
  { key: "automaticThoughts", title: "Automatic thoughts", asks: "What goes through their mind then?" },
  { key: "emotions", title: "Emotions", asks: "What do they feel?" },
  { key: "behaviours", title: "Behaviours", asks: "What do they do?" },
] as const satisfies { key: Element; title: string; asks: string }[];

export const MAX_ENTRY_LENGTH = 1000;

export type Entries = Partial<Record<Element, string>>;
