import { z } from "zod";
import { type Case, caseSchema, experienceSchema, themeSchema } from "./case.ts";
import { checkEntry, unwrapped } from "./entry.ts";
import { isEmpty } from "./merge.ts";

/** Far more than a case may have, so that a list that is too long is saved and shown as a fault. */
const LONGEST_LIST = 1000;

type Drafted<Value> = Value extends string
  ? string
  : Value extends (infer Item)[]
    ? Drafted<Item>[]
    : { [Key in keyof Value]-?: Drafted<NonNullable<Value[Key]>> };

/** A case as a form holds it: every field is there, and any may be empty. */
export type Draft = Drafted<Case> & Pick<Case, "lang">;

type Sketch<Value> = Value extends string
  ? Value
  : Value extends (infer Item)[]
    ? Sketch<Item>[]
    : { [Key in keyof Value]?: Sketch<Value[Key]> };

/** The same shape with no rules, in which whatever is missing becomes empty. */
function relaxed(schema: z.core.$ZodType): z.ZodType {
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodArray) return z.array(relaxed(inner.element)).max(LONGEST_LIST).default([]);
  if (inner instanceof z.ZodObject) return z.object(relaxedFields(inner)).prefault({});
  return z.string().default("");
}

function relaxedFields({ shape }: z.ZodObject) {
  return Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, relaxed(field)]));
}

/** It is derived, so that a new field of a case is saved and merged with no change here. */
export const draftSchema = z.object({
  ...relaxedFields(caseSchema),
  lang: caseSchema.shape.lang,
}) as z.ZodType as z.ZodType<Draft, Sketch<Draft>>;

export function draftOf(known: Sketch<Draft>): Draft {
  return draftSchema.parse(known);
}

const blank = <Value>(schema: z.ZodType<Value>) => relaxed(schema).parse({}) as Drafted<Value>;

/** What the editor adds to a draft, or puts back. */
export const BLANKS = {
  experience: blank(experienceSchema),
  theme: blank(themeSchema),
  resistance: draftOf({}).resistance,
};

export type Blanks = typeof BLANKS;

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
  const value = {
    ...draft,
    voice: optional(draft.voice),
    chart: optional(draft.chart),
    resistance: optional(draft.resistance),
  };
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
