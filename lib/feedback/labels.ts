import type { ItemFinding, Match } from "./findings.ts";

// The screen and the exports say these alike. The browser needs them, so only types are imported.

export const MATCH_TITLES: Record<Match, string> = {
  matched: "Matched",
  partly: "Partly matched",
  missed: "Missed",
};

export const UNSCORED: Record<
  Extract<ItemFinding, { score: null }>["cause"],
  { title: string; text: string }
> = {
  unobserved: { title: "Not observed", text: "No turn of this session bears on it." },
  unsupported: {
    title: "Not observed",
    text: "The model quoted words that are not in the turn it cited, so its score was dropped.",
  },
  beyond: { title: "Not rated", text: "It cannot be judged one line at a time." },
};

export const EXCERPT =
  "This session is too long for the model to hold at once. It had the opening, the close, any harm, and some turns of every kind.";

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
