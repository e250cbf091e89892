import { z } from "zod";

export const levelSchema = z.strictObject({
  /** One ordinary word. The embedded model is read by the probability that it gives to each name. */
  name: z.string(),
  meaning: z.string(),
  value: z.number().default(0),
  /** What the level is reported as, when its question is reported. Levels may share one. Default: the name. */
  label: z.string().optional(),
  examples: z.array(z.string()).default([]),
  /** Multiplies the embedded model's probability for this name, to correct a leaning for or against it. */
  weight: z.number().positive().optional(),
  /** For the embedded model: how each named note begins when this is the first question's answer. */
  leads: z.record(z.string(), z.string()).optional(),
});

export const questionSchema = z.strictObject({
  ask: z.string(),
  /** When set, the label of the best-fitting level comes back under this key, beside the rating. */
  reportAs: z.string().optional(),
  /**
   * The embedded model is shown only this question and the subject, not the task or the background. What it
   * has read then serves every scale and client with the same question, and it can be calibrated.
   */
  standalone: z.boolean().optional(),
  /** The embedded model answers for each line of the subject, and the answers are averaged. */
  eachLine: z.boolean().optional(),
  /** Asked by the embedded model alone, of each of the request's `earlier` lines. The answers are averaged. */
  ofEarlier: z.boolean().optional(),
  /** The embedded model asks this only if the earlier answers add up to this sign, else takes the first level. */
  when: z.enum(["negative", "positive"]).optional(),
  /** The first level is "none" and the others describe lines, so a sentence encoder can stand in for a small model. */
  byLikeness: z.boolean().optional(),
  /** Spares the embedded model a reading: a subject that is like none of these lines has the first level. */
  onlyIfLike: z.array(z.string()).optional(),
  levels: z.array(levelSchema).min(2),
});

/**
 * What a rating means, written once for every model. An endpoint reads the scale as guidance and names a
 * number in the range. The embedded model answers each question, and the answers' values are added up.
 */
export const scaleSchema = z.strictObject({
  task: z.string(),
  min: z.int(),
  max: z.int(),
  questions: z.array(questionSchema).min(1),
  /** Subjects with their notes written out by name, which show the embedded model how short a note is. */
  specimens: z.array(z.object({ subject: z.string() }).catchall(z.string())).optional(),
});

export type Scale = z.infer<typeof scaleSchema>;
export type Question = Scale["questions"][number];
export type Level = Question["levels"][number];

export const labelOf = (level: Level): string => level.label ?? level.name;
