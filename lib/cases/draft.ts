import { z } from "zod";
import { languageSchema } from "../language.ts";
import { type Case, caseSchema } from "./case.ts";
import { checkEntry } from "./entry.ts";
import { isEmpty } from "./merge.ts";

/** Far more than a case may have, so that a list that is too long is saved and shown as a fault. */
const LONGEST_LIST = 1000;

const text = z.string().default("");
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(LONGEST_LIST).default([]);
const texts = listOf(z.string());

const experience = z.object({ situation: text, reaction: text });

const theme = z.object({
  title: text,
  background: text,
  strategy: text,
  automaticThought: z.object({ situation: text, cognition: text, reaction: text }).prefault({}),
  intermediateBelief: z.object({ attitude: text, rule: text, assumption: text }).prefault({}),
  resistanceTriggers: texts,
});

const resistance = z.object({
  persona: z
    .object({
      age: text,
      gender: text,
      occupation: text,
      familyBackground: text,
      interpersonalRelationships: text,
      physicalCondition: text,
      lifestyle: text,
      chiefComplaint: text,
    })
    .prefault({}),
  themes: listOf(theme),
  preferences: z.object({ positive: texts, negative: texts }).prefault({}),
  characteristics: z.object({ responses: texts, other: texts }).prefault({}),
});

/** A case as a form holds it: every field is there, and any may be empty. */
export const draftSchema = z.object({
  name: text,
  lang: languageSchema.default("en"),
  card: z
    .object({
      introduction: text,
      referral: text,
      problem: text,
      difficulty: text,
      learningGoals: texts,
      contentNote: text,
      provenance: text,
    })
    .prefault({}),
  voice: z.object({ manner: text, sample: text }).prefault({}),
  diagram: z
    .object({
      relevantHistory: text,
      coreBeliefs: texts,
      intermediateBeliefs: texts,
      copingStrategies: texts,
    })
    .prefault({}),
  experiences: listOf(experience),
  resistance: resistance.prefault({}),
});

export type Draft = z.infer<typeof draftSchema>;

/** What the editor adds to a draft, or puts back. */
export const BLANKS = {
  experience: experience.parse({}),
  theme: theme.parse({}),
  resistance: resistance.parse({}),
};

export type Blanks = typeof BLANKS;

export function draftOf(known: z.input<typeof draftSchema>): Draft {
  return draftSchema.parse(known);
}

/** What to do about each field at fault, by its path. A gap is a field that is merely still empty. */
type Faults = Record<string, { message: string; gap: boolean }>;

const advice: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "too_big") {
    return `Keep to ${issue.maximum.toLocaleString("en")} ${issue.origin === "array" ? "or fewer" : "characters"}.`;
  }
  if (issue.code === "invalid_value") return "Choose one of these.";
  return issue.code === "too_small" && issue.origin === "array" ? "Add at least one." : "Fill this in.";
};

/** The case that a draft amounts to, or else all its faults. A section that is left empty is left out. */
export function checkDraft(draft: Draft): { case?: Case; faults: Faults } {
  const optional = <Part>(part: Part) => (isEmpty(part) ? undefined : part);
  const value = { ...draft, voice: optional(draft.voice), resistance: optional(draft.resistance) };
  const { data, issues } = checkEntry(caseSchema, { value, path: [] }, advice);
  // A list of texts is one box in the editor, so a fault in an item is the list's.
  const faults: Faults = Object.fromEntries(
    issues.map(({ field, code, message }) => [
      field.replace(/\[\d+\]$/, ""),
      { message, gap: code === "invalid_type" || code === "too_small" },
    ]),
  );
  if (draft.experiences.length === 0 && !value.resistance) {
    const message = "Add an experience, or else write the resistant client.";
    return { faults: { ...faults, experiences: { message, gap: true } } };
  }
  return { case: data, faults };
}
