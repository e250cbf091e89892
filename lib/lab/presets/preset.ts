import { z } from "zod";
import type { Case } from "../../cases/case.ts";
import { type EngineName, engineOf } from "../../engines/registry.ts";
import { parseInput } from "../../problem.ts";
import {
  type Choices,
  createSetup,
  type SettingValues,
  type Setup,
  settingValuesSchema,
} from "../../sessions/setup.ts";
import { nameSchema } from "../name.ts";

export const namedSettingsSchema = z.strictObject({ name: nameSchema, settings: settingValuesSchema });
export type NamedSettings = z.infer<typeof namedSettingsSchema>;

export function builtInPresets(engine: EngineName): NamedSettings[] {
  return Object.entries(engineOf(engine).presets).map(([name, settings]) => ({
    name,
    settings: settingValuesSchema.parse(settings),
  }));
}

/** Checks values against the engine. Any that are left out are those of its default preset. */
export function completeSettings(engine: EngineName, values: SettingValues): SettingValues {
  const { settingsSchema, presets, defaultPreset } = engineOf(engine);
  const defaults = settingValuesSchema.parse(presets[defaultPreset]);
  return settingValuesSchema.parse(parseInput(settingsSchema, { ...defaults, ...values }));
}

/** A setup that plays these values, and shows this name. */
export function setupWith(client: Case, { name, settings }: NamedSettings, choices: Choices): Setup {
  return { ...createSetup(client, { ...choices, preset: undefined, settings }), preset: name };
}

/** Built-in names are identifiers in lower case. A saved one is shown as its author wrote it. */
export function presetLabel(engine: EngineName, name: string): string {
  return Object.hasOwn(engineOf(engine).presets, name) ? name.charAt(0).toUpperCase() + name.slice(1) : name;
}
