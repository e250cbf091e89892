import { z } from "zod";
import { type EngineName, engineOf } from "./registry.ts";

const fieldSchema = z.object({
  title: z.string(),
  description: z.string(),
  enum: z.array(z.string()).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
});

export type SettingField = z.infer<typeof fieldSchema> & { key: string };

/** An engine's settings as plain data for a form. The schema is their one description. */
export function settingFields(engine: EngineName): SettingField[] {
  const { properties = {} } = z.toJSONSchema(engineOf(engine).settingsSchema);
  return Object.entries(properties).map(([key, field]) => ({ key, ...fieldSchema.parse(field) }));
}
