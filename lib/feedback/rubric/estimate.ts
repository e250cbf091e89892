import { mean } from "simple-statistics";
import { worthOf } from "../../engines/reading/worth.ts";
import { lessonOf, type ReadTurn } from "../transcript.ts";
import type { RubricItem } from "./rubric.ts";

/** The most that an item scores if a harmful line bears on it. */
const AFTER_HARM = 1;

const skillOf = ({ reading }: ReadTurn) => worthOf(reading, "skill");

/**
 * An item's score and evidence, from how the lines that bear on it were read. Left to choose them, SmolLM3 quotes
 * the client, and gives a session with an insult in it 4 of 6 for warmth.
 */
export function estimateItem(turns: ReadTurn[], item: RubricItem) {
  const bearing = turns.filter((turn) => item.lines.includes(lessonOf(turn)));
  const harmful = bearing.find(({ reading }) => reading.harm !== "none");
  const score =
    bearing.length > 0 ? Math.min(mean(bearing.map(skillOf)), harmful ? AFTER_HARM : Infinity) : 0;
  const distance = (turn: ReadTurn) => Math.abs(skillOf(turn) - score);
  const typical = harmful ?? bearing.toSorted((a, b) => distance(a) - distance(b))[0];
  if (!typical) return { turn: 0, quote: "", reason: "", score };
  return { turn: typical.turn, quote: typical.therapist, score: Math.round(score) };
}
