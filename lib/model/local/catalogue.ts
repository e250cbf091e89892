import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import { languageSchema } from "../../language.ts";
import type { Machine } from "./machine.ts";

const namedSchema = z.strictObject({
  name: z.string(),
  source: z.string(),
  languages: z.array(languageSchema),
});

const leastMachineSchema = z.strictObject({
  cores: z.number().default(0),
  memory_gb: z.number().default(0),
  gpu_gb: z.number().default(0),
});

const entrySchema = namedSchema.extend({
  summary: z.string(),
  licence: z.string(),
  download_gb: z.number(),
  measured: z.boolean(),
  guesses_at: z.array(z.string()).default([]),
  proposed_for: z.array(leastMachineSchema),
});

export type CatalogueEntry = z.infer<typeof entrySchema>;

const read = dataFiles(z.strictObject({ chat: z.array(entrySchema), embedding: namedSchema }));

export const catalogue = () => read("models.yaml");

/** The entries that a machine can run at the pace of a conversation, the best first. */
export function entriesFor({ cores, memoryGb, gpuGb }: Machine): CatalogueEntry[] {
  return catalogue().chat.filter((entry) =>
    entry.proposed_for.some(
      (least) => cores >= least.cores && memoryGb >= least.memory_gb && gpuGb >= least.gpu_gb,
    ),
  );
}
