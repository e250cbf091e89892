import { existsSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import { z } from "zod";
import { readDocument } from "../../cases/document.ts";
import { findCase } from "../../cases/library.ts";
import { ownerAccount } from "../../classroom/accounts/owner.ts";
import type { EngineName } from "../../engines/registry.ts";
import { Problem, parseInput } from "../../problem.ts";
import { casesNamed } from "../../sessions/options.ts";
import { readScript } from "../../sessions/script.ts";
import { findSession } from "../../sessions/store.ts";
import { readTextFile } from "../../text-file.ts";
import { sameName, unknownName } from "../name.ts";
import {
  builtInPresets,
  completeSettings,
  type NamedSettings,
  namedSettingsSchema,
} from "../presets/preset.ts";
import { MAX_PRESET_BYTES, parsePreset } from "../presets/preset-file.ts";
import { usablePresets } from "../presets/store.ts";
import { linesOfSession } from "../therapists/stored-lines.ts";
import { scriptedSchema, styledSchema, type Therapist, therapistNamed } from "../therapists/therapist.ts";
import { caseEntrySchema, checkPlan, type Plan, planOf, requireSize } from "./plan.ts";

const MAX_PLAN_BYTES = 20 * 2 ** 20;

const name = z.string().trim().min(1).max(4000);

const therapistSchema = z.union(
  [name, z.strictObject({ script: name }), z.strictObject({ session: name }), scriptedSchema, styledSchema],
  'Give a style\'s name, {"script": FILE}, {"session": ID} or {"name": NAME, "lines": [...]}.',
);

/** Each list takes names, and also the whole values that a record holds, so that a record is a plan. */
const fileSchema = planOf(
  z.union([name, caseEntrySchema], "Give a case's id or a file."),
  z.union([name, namedSettingsSchema], 'Give a preset\'s name, a file or {"name": NAME, "settings": {...}}.'),
  therapistSchema,
).extend({ ran: z.unknown().optional() });

/** The plan in a file. The files that it names are looked for beside it, then in the working folder. */
export function readPlanFile(path: string): Plan {
  const document = readDocument(readTextFile(path, MAX_PLAN_BYTES));
  if (typeof document !== "object" || document === null || Array.isArray(document)) {
    throw new Problem(
      "invalid_input",
      "Expected a plan: an object with cases, client, presets and therapists.",
    );
  }
  const { ran: _ran, ...plan } = parseInput(fileSchema, document);
  requireSize(plan);
  const locate = (file: string) => [resolve(dirname(path), file)].find(existsSync) ?? file;

  const cases: Plan["cases"] = [];
  for (const [index, item] of plan.cases.entries()) {
    if (plan.cases.indexOf(item) < index)
      throw new Problem("invalid_input", `cases: "${item}" is there twice.`, "cases");
    cases.push(...(typeof item === "string" ? entriesNamed(item, locate) : [item]));
    requireSize({ ...plan, cases });
  }
  return checkPlan({
    ...plan,
    cases,
    presets: plan.presets.map((item) => {
      const { name, settings } = typeof item === "string" ? presetNamed(plan.client, item, locate) : item;
      return { name, settings: completeSettings(plan.client, settings) };
    }),
    therapists: plan.therapists.map((item) => therapistFrom(item, locate)),
  });
}

type Locate = (file: string) => string;

/** A file gives every client in it. */
function entriesNamed(name: string, locate: Locate): Plan["cases"] {
  const id = parse(name).base;
  return casesNamed(findCase(name) ? name : locate(name)).map((client) => ({ id, case: client }));
}

function presetNamed(engine: EngineName, name: string, locate: Locate): NamedSettings {
  const owner = ownerAccount();
  const saved = owner ? usablePresets(owner.id).filter((preset) => preset.engine === engine) : [];
  const known = [...builtInPresets(engine), ...saved];
  const preset = known.find((each) => sameName(each.name, name));
  if (preset) return preset;
  const file = locate(name);
  if (!existsSync(file))
    throw unknownName(
      "presets",
      name,
      known.map((each) => each.name),
    );
  const read = parsePreset(readTextFile(file, MAX_PRESET_BYTES));
  if (read.engine === engine) return read;
  throw new Problem("invalid_input", `presets: ${name} is for ${read.engine}, and the plan for ${engine}.`);
}

function therapistFrom(item: z.infer<typeof therapistSchema>, locate: Locate): Therapist {
  if (typeof item === "string") return therapistNamed(item, "therapists");
  if ("script" in item)
    return { name: parse(item.script).name.slice(0, 80), lines: readScript(locate(item.script)) };
  return "session" in item ? linesOfSession(findSession(item.session)) : item;
}
