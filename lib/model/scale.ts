import { z } from "zod";

const levelSchema = z.strictObject({
  /** One ordinary word. A small model is read by the probability that it gives to each name. */
  name: z.string(),
  meaning: z.string(),
  value: z.number().default(0),
  /** What the level is reported as, when its question is reported. Levels may share one. Default: the name. */
  label: z.string().optional(),
  examples: z.array(z.string()).default([]),
  /** Multiplies a small model's probability for this name, to correct a leaning for or against it. */
  weight: z.number().positive().optional(),
});

const questionSchema = z.strictObject({
  ask: z.string(),
  /** When set, the label of the best-fitting level comes back under this key, beside the rating. */
  reportAs: z.string().optional(),
  /** A small model is asked this only if the rating so far has this sign. Otherwise the first level holds. */
  when: z.enum(["negative", "positive"]).optional(),
  /** The first level is "none" and the others describe lines, so a sentence encoder can answer it at once. */
  byLikeness: z.boolean().optional(),
  levels: z.array(levelSchema).min(2),
});

/**
 * What a rating means, written once for every model. A large model reads the scale as guidance and names a
 * number in the range. A small one answers each question, and the values are added to the request's estimate.
 */
export const scaleSchema = z.strictObject({
  task: z.string(),
  /** What numbers in the range stand for. Only a model that names one is shown it. */
  anchors: z.string().optional(),
  min: z.int(),
  max: z.int(),
  questions: z.array(questionSchema).default([]),
});

export type Scale = z.infer<typeof scaleSchema>;
export type Question = Scale["questions"][number];
export type Level = Question["levels"][number];

export const labelOf = (level: Level): string => level.label ?? level.name;

/** Closed questions by name, each with the meaning of its levels by name. */
export const questionnaireSchema = z.strictObject({
  task: z.string(),
  questions: z.record(
    z.string(),
    z.strictObject({ ask: z.string(), levels: z.record(z.string(), z.string()) }),
  ),
});

export type Questionnaire = z.infer<typeof questionnaireSchema>;
