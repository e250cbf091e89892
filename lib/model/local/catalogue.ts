import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import { languageSchema } from "../../language.ts";

const namedSchema = z.strictObject({
  name: z.string(),
  source: z.string(),
  languages: z.array(languageSchema),
});

const entrySchema = namedSchema.extend({
  fallback: z.strictObject({ source: z.string(), download_gb: z.number() }).optional(),
  summary: z.string(),
  licence: z.string(),
  download_gb: z.number(),
  measured: z.boolean(),
  guesses_at: z.array(z.string()).default([]),
  former_default: z.boolean().default(false),
  shortfall: z.string().optional(),
});

export type CatalogueEntry = z.infer<typeof entrySchema>;

const read = dataFiles(z.strictObject({ chat: z.tuple([entrySchema], entrySchema), embedding: namedSchema }));

export const catalogue = () => read("models.yaml");

export const entryNamed = (name: string) => catalogue().chat.find((entry) => entry.name === name);

export const defaultEntry = (): CatalogueEntry => catalogue().chat[0];
