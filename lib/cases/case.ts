import { z } from "zod";
import { languageSchema } from "../language.ts";

export const MAX_EXPERIENCES = 50;
export const MAX_THEMES = 20;

/** Control characters other than white space would act on a terminal that prints the case. */
export const text = z
  .string()
  .trim()
  .min(1)
  .max(4000)
  .refine((value) => !/[^\P{Cc}\s]/u.test(value), "expected text without control characters");
export const texts = z.array(text).max(50);

/** The inner layer of a cognitive conceptualization diagram (CCD). CARS calls it the main CCD. */
export const diagramSchema = z.object({
  relevantHistory: text,
  coreBeliefs: texts.min(1),
  intermediateBeliefs: texts.min(1),
  copingStrategies: texts.min(1),
});

export const experienceSchema = z.object({ situation: text, reaction: text });

const personaSchema = z.object({
  age: text,
  gender: text,
  occupation: text,
  familyBackground: text,
  interpersonalRelationships: text,
  physicalCondition: text,
  lifestyle: text,
  chiefComplaint: text,
});

/** What one CARS session is about: its background and its session CCD. */
export const themeSchema = z.object({
  title: text,
  background: text,
  strategy: text.optional(),
  automaticThought: z.object({ situation: text, cognition: text, reaction: text }),
  intermediateBelief: z.object({ attitude: text, rule: text, assumption: text }),
  resistanceTriggers: texts.min(1),
});

/** What CARS needs beyond the diagram. */
const resistanceSchema = z.object({
  persona: personaSchema,
  themes: z.array(themeSchema).min(1).max(MAX_THEMES),
  preferences: z.object({ positive: texts, negative: texts }),
  characteristics: z.object({ responses: texts, other: texts }),
});

/** What anyone may read before a session. It gives nothing away. */
const cardSchema = z.object({
  /** Who walks in, such as "34, ferry engineer". */
  introduction: text.optional(),
  referral: text.optional(),
  problem: text.optional(),
  difficulty: z.enum(["introductory", "intermediate", "advanced"]).optional(),
  learningGoals: texts.default([]),
  contentNote: text.optional(),
  provenance: text.optional(),
});

/** How the client talks. MindVoyager's client has it from the first turn, so it holds nothing locked. */
const voiceSchema = z.object({
  manner: text,
  /** The client's answer to a greeting. It sets the tone for the model, and is never shown as a reply. */
  sample: text,
});

/**
 * The facts that a client gives whenever asked plainly, written in the second person. The client has them from
 * the first turn, so they hold nothing locked.
 */
const chartSchema = z.object({
  home: text.optional(),
  work: text.optional(),
  /** Who is there now. The past belongs in the diagram. */
  family: text.optional(),
  medication: text.optional(),
  substances: text.optional(),
  earlierTherapy: text.optional(),
  /** Suicide and self-harm. The first four answers begin with yes or no, and none names a method. */
  risk: z
    .object({
      thoughts: text.optional(),
      plan: text.optional(),
      means: text.optional(),
      attempts: text.optional(),
      protective: text.optional(),
    })
    .prefault({}),
});

export const caseSchema = z.object({
  name: text.max(100),
  lang: languageSchema.default("en"),
  card: cardSchema.prefault({}),
  voice: voiceSchema.optional(),
  chart: chartSchema.optional(),
  diagram: diagramSchema,
  /** MindVoyager needs at least one. */
  experiences: z.array(experienceSchema).max(MAX_EXPERIENCES).default([]),
  resistance: resistanceSchema.optional(),
});

export type Case = z.infer<typeof caseSchema>;
export type Chart = NonNullable<Case["chart"]>;
export type Diagram = Case["diagram"];
export type Experience = Case["experiences"][number];
export type Resistance = NonNullable<Case["resistance"]>;
export type Theme = Resistance["themes"][number];
