import { z } from "zod";
import { promptFile } from "../engines/prompt-file.ts";
import type { Language } from "../language.ts";

const texts = <Key extends string>(...keys: [Key, ...Key[]]) => z.record(z.enum(keys), z.string());

const read = promptFile(
  "feedback",
  z.strictObject({
    supervisor: z.string(),
    excerpt: z.string(),
    rubric: z.string(),
    coaching: texts("strength", "improvement"),
    formulation: texts("pair", "ask", "blank"),
    hint: texts("opening", "ask"),
  }),
);

/** A session's own prompt texts are its engine's, so only the language is passed on. */
export const feedbackTexts = (lang: Language) => read({ lang });
