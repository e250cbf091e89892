/** The browser needs these too, so this file imports nothing. The wording is in data/rubrics. */
export const RUBRIC_ITEMS = [
  "agenda",
  "feedback",
  "understanding",
  "interpersonal",
  "collaboration",
  "pacing",
  "discovery",
  "focus",
  "strategy",
  "technique",
  "homework",
] as const;

export type RubricItemId = (typeof RUBRIC_ITEMS)[number];

export const MAX_SCORE = 6;
export const MAX_TOTAL = MAX_SCORE * RUBRIC_ITEMS.length;

/** Null is an item that was read and got no score. An absent item is still to come, or has failed. */
export type Scores = Partial<Record<RubricItemId, number | null>>;

/** A total exists only when every item is scored. */
export function totalOf(scores: Scores): number | null {
  const given = RUBRIC_ITEMS.flatMap((item) => scores[item] ?? []);
  return given.length === RUBRIC_ITEMS.length ? given.reduce((sum, score) => sum + score) : null;
}
