import { z } from "zod";
import { diagramSchema } from "../cases/case.ts";
import { promptFile } from "../engines/prompt-file.ts";

export const labPrompts = promptFile(
  "lab",
  z.strictObject({
    therapist: z.strictObject({ system: z.string(), heard: z.string() }),
    extraction: z.strictObject({ system: z.string(), fields: z.record(diagramSchema.keyof(), z.string()) }),
  }),
);
