import { z } from "zod";
import { caseSchema } from "../../cases/case.ts";
import { countSchema } from "../../count.ts";
import { engineNameSchema } from "../../engines/registry.ts";
import { Problem, parseInput } from "../../problem.ts";
import { choicesSchema, type Setup } from "../../sessions/setup.ts";
import { nameSchema, sameName } from "../name.ts";
import { namedSettingsSchema, presetLabel, setupWith } from "../presets/preset.ts";
import { scriptedSchema, styledSchema } from "../therapists/therapist.ts";

const MAX_SESSIONS = 5000;
export const MAX_PLAN_TURNS = 100;
export const MAX_CONCURRENCY = 24;
/** Of presets, and of therapists. Results set every group beside the others. */
const MAX_COMPARED = 20;

const listOf = <Item extends z.ZodType>(item: Item, max: number) =>
  z.array(item, "Give a list.").min(1, "Choose at least one.").max(max, `Choose ${max} at most.`);

/** A plan's fields, around the three lists that each door fills in its own way. */
export function planOf<Case extends z.ZodType, Preset extends z.ZodType, Therapist extends z.ZodType>(
  client: Case,
  preset: Preset,
  therapist: Therapist,
) {
  return z.strictObject({
    name: nameSchema.optional(),
    client: engineNameSchema,
    cases: listOf(client, MAX_SESSIONS),
    presets: listOf(preset, MAX_COMPARED),
    therapists: listOf(therapist, MAX_COMPARED),
    repeats: countSchema(MAX_SESSIONS).default(1),
    turns: countSchema(MAX_PLAN_TURNS).default(10),
    ...choicesSchema.pick({ lang: true, style: true, theme: true }).shape,
    /** Whether to spend calls on the metrics that need a model. */
    idss: z.boolean().default(true),
    tokenCap: countSchema(1e11).optional(),
    /** Sessions played at once. */
    concurrency: countSchema(MAX_CONCURRENCY).optional(),
  });
}

export const caseEntrySchema = z.strictObject({ id: z.string().max(4000), case: caseSchema });

const planSchema = planOf(caseEntrySchema, namedSettingsSchema, z.union([styledSchema, scriptedSchema]));

/** A plan with every name resolved. It holds copies, so that later edits never reach it. */
export type Plan = z.infer<typeof planSchema>;

/** One session of a plan, by its places in the plan's lists. */
export interface Cell {
  case: number;
  preset: number;
  therapist: number;
  repeat: number;
}

export const sizeOf = (plan: Record<"cases" | "presets" | "therapists", unknown[]> & { repeats: number }) =>
  plan.cases.length * plan.presets.length * plan.therapists.length * plan.repeats;

/** Sessions are numbered so that every group grows evenly, and an experiment that stops early is still fair. */
export function cellAt({ cases, presets, therapists }: Plan, position: number): Cell {
  const groups = presets.length * therapists.length;
  return {
    preset: position % presets.length,
    therapist: Math.floor(position / presets.length) % therapists.length,
    case: Math.floor(position / groups) % cases.length,
    repeat: Math.floor(position / groups / cases.length) + 1,
  };
}

/** What the session at this position is made of. */
export function partsAt(plan: Plan, position: number) {
  const cell = cellAt(plan, position);
  const [entry, preset, therapist] = [
    plan.cases[cell.case],
    plan.presets[cell.preset],
    plan.therapists[cell.therapist],
  ];
  if (!entry || !preset || !therapist) throw new RangeError("A plan has an empty list");
  return { entry, preset, therapist, repeat: cell.repeat };
}

export function setupOf(plan: Plan, entry: Plan["cases"][number], preset: Plan["presets"][number]): Setup {
  const { client: engine, lang, style, theme } = plan;
  return setupWith(entry.case, preset, { engine, lang, style, theme });
}

/** Each case under each preset. */
export function setupsOf(plan: Plan): Setup[] {
  return plan.cases.flatMap((entry) => plan.presets.map((preset) => setupOf(plan, entry, preset)));
}

export function requireSize(plan: Parameters<typeof sizeOf>[0]): void {
  const size = sizeOf(plan);
  if (size <= MAX_SESSIONS) return;
  const [asked, limit] = [size, MAX_SESSIONS].map((count) => count.toLocaleString("en"));
  throw new Problem("invalid_input", `This plan has ${asked} sessions, and the limit is ${limit}.`);
}

/** Refuses whatever could not be played, before any of it is. */
export function checkPlan(input: z.input<typeof planSchema>): Plan {
  const plan = parseInput(planSchema, input);
  requireSize(plan);
  for (const field of ["presets", "therapists"] as const) {
    const names = plan[field].map(({ name }) => name);
    const twice = names.find((name, index) => names.findIndex((each) => sameName(each, name)) < index);
    if (twice) throw new Problem("invalid_input", `${field}: "${twice}" is there twice.`, field);
  }
  setupsOf(plan);
  return plan;
}

export function titleOfPlan({ name, client, presets }: Plan): string {
  return name ?? presets.map((preset) => presetLabel(client, preset.name)).join(" against ");
}
