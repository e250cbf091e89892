/** The browser needs these too, so this file imports nothing. */
export const CODES = [
  "open",
  "closed",
  "reflection",
  "affirmation",
  "advice",
  "confrontation",
  "other",
] as const;

export type Code = (typeof CODES)[number];

export const CODE_TITLES: Record<Code, string> = {
  open: "Open question",
  closed: "Closed question",
  reflection: "Reflection",
  affirmation: "Affirmation",
  advice: "Advice or information",
  confrontation: "Confrontation",
  other: "Other",
};
