import { z } from "zod";
import { promptFile } from "../engines/prompt-file.ts";
import type { Language } from "../language.ts";
import { mannerSchema } from "./findings.ts";

const texts = <Key extends string>(...keys: [Key, ...Key[]]) => z.record(z.enum(keys), z.string());

export const cueSchema = z.enum(["feeling", "belief", "event", "pushback", "vague"]);

const read = promptFile(
  "feedback",
  z.strictObject({
    supervisor: z.string(),
    context: z.string(),
    rubric: texts("ask", "byLine"),
    coaching: z.strictObject({
      strength: z.string(),
      improvement: z.string(),
      manners: z.record(mannerSchema, z.string()),
      sound: z.string(),
      rewrite: z.string(),
      arrival: z.string(),
      examples: z.array(texts("client", "therapist")),
    }),
    formulation: texts("pair", "ask", "blank", "matched", "partly", "missed"),
    hint: z.strictObject({
      opening: z.string(),
      context: z.string(),
      ask: z.string(),
      cues: z.record(cueSchema, z.string()),
    }),
  }),
);

/** A session's own prompt texts are its engine's, so only the language is passed on. */
export const feedbackTexts = (lang: Language) => read({ lang });
