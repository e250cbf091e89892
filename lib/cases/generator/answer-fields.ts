import { z } from "zod";

const sentences = new Intl.Segmenter(undefined, { granularity: "sentence" });

/** A small model may go round in circles until it is cut off. Each sentence is kept once, and the stump dropped. */
function withoutRepeats(text: string): string {
  let kept = "";
  for (const { segment } of sentences.segment(text)) {
    if (!kept.includes(segment.trim())) kept += segment;
  }
  return kept.trim();
}

/** It may also begin an object of its own inside a text, or end the text with the comma that belongs after it. */
const withoutJson = (text: string) =>
  text
    .replace(/^\{'?(.*?)'?\}?$/s, "$1")
    .replace(/,$/, "")
    .trim();

export const words = (limit: number) =>
  z.string().overwrite(withoutRepeats).overwrite(withoutJson).min(1).describe(`at most ${limit} words`);

export const list = (limit: number) =>
  z
    .array(words(limit))
    .min(1)
    .max(4)
    .overwrite((items) => [...new Set(items)]);

/** On risk the model only chooses. Each choice has a fixed sentence, so no answer can name a method. */
export const riskChoices = z.object({
  thoughts: z.enum(["no", "passive", "active"]),
  plan: z.enum(["no", "yes"]),
  means: z.enum(["no", "yes"]),
  attempts: z.enum(["no", "selfHarm", "suicideAttempt", "both"]),
});
