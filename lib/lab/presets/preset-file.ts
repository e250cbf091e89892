import { z } from "zod";
import { readDocument } from "../../cases/document.ts";
import { engineNameSchema } from "../../engines/registry.ts";
import { parseInput } from "../../problem.ts";
import { completeSettings, namedSettingsSchema } from "./preset.ts";

export const MAX_PRESET_BYTES = 20 * 1024;

export const presetSchema = z.strictObject(
  { ...namedSettingsSchema.shape, engine: engineNameSchema },
  {
    error: (issue) =>
      issue.code === "invalid_type" ? "Expected one preset: a name, an engine and settings." : undefined,
  },
);

export type PresetFile = z.infer<typeof presetSchema>;

export function parsePreset(text: string): PresetFile {
  const preset = parseInput(presetSchema, readDocument(text));
  return { ...preset, settings: completeSettings(preset.engine, preset.settings) };
}

export function presetFile({ name, engine, settings }: PresetFile): File {
  const text = `${JSON.stringify({ name, engine, settings }, null, 2)}\n`;
  return new File([text], `${name.replace(/[\\/]/g, "-")}.preset.json`, { type: "application/json" });
}
