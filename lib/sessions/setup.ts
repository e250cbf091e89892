import { z } from "zod";
import type { Case } from "../cases/case.ts";
import type { Scene } from "../engines/engine.ts";
import { type EngineName, engineNameSchema, engineOf } from "../engines/registry.ts";
import { styleSchema } from "../engines/style.ts";
import { languageSchema } from "../language.ts";
import { Problem, parseInput } from "../problem.ts";

/** Everything that a session pins at its start. Later edits to the case or the preset never reach it. */
export interface Setup extends Scene {
  engine: EngineName;
  preset: string;
}

export const settingValuesSchema = z.record(
  z.string().max(100),
  z.union([z.string().max(100), z.number()], "Give a number or a word."),
);
export type SettingValues = z.infer<typeof settingValuesSchema>;

export const choicesSchema = z.object({
  engine: engineNameSchema,
  preset: z.string().max(100).optional(),
  /** Values laid over the preset's. */
  settings: settingValuesSchema.optional(),
  lang: languageSchema.optional(),
  style: styleSchema.default("plain"),
  theme: z.int().min(0).default(0),
  prompts: z.record(z.string(), z.unknown()).optional(),
});

export type Choices = z.input<typeof choicesSchema>;

/** Checks a caller's choices against the case and the engine. Every door starts a session through here. */
export function createSetup(client: Case, input: Choices): Setup {
  const choices = parseInput(choicesSchema, input);
  const engine = engineOf(choices.engine);
  if (!engine.canPlay(client)) {
    throw new Problem("invalid_input", `case: ${client.name} lacks what ${engine.protocol} needs.`, "case");
  }
  if (choices.theme >= (client.resistance?.themes.length ?? 1)) {
    throw new Problem("invalid_input", `theme: ${client.name} has no such theme.`, "theme");
  }
  const preset = choices.preset ?? engine.defaultPreset;
  const values = new Map(Object.entries(engine.presets)).get(preset);
  if (!values) {
    const known = Object.keys(engine.presets).join(", ");
    throw new Problem("invalid_input", `preset: "${preset}" is unknown. Choose from ${known}.`, "preset");
  }
  const changed = Object.entries(choices.settings ?? {}).some(
    ([key, value]) => Reflect.get(values, key) !== value,
  );
  return {
    engine: choices.engine,
    preset: changed ? "custom" : preset,
    case: client,
    settings: parseInput(engine.settingsSchema, { ...values, ...choices.settings }),
    lang: choices.lang ?? client.lang,
    style: choices.style,
    theme: choices.theme,
    ...(choices.prompts && { prompts: parseInput(engine.promptSchema.partial(), choices.prompts) }),
  };
}
