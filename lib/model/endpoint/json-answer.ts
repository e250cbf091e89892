import { Allow, parse } from "partial-json";
import type { z } from "zod";
import { Problem } from "../../problem.ts";

export const startsAsJson = (text: string): boolean => /^(```\w*\s*)?\{/.test(text);

/** The object in a finished answer, whatever fence or chat surrounds it. */
export function readJson<Value>(text: string, schema: z.ZodType<Value>): Value {
  try {
    return schema.parse(JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)));
  } catch {
    throw new Problem("model_invalid");
  }
}

/**
 * The fields of an unfinished answer, once all that the schema asks for are complete. A number is complete
 * only when something follows it: `-1` may be the start of `-15`. An answer that opens with prose is not
 * read early, since the prose may be thinking, and the object in it a draft.
 */
export function readJsonSoFar<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  if (!startsAsJson(text)) return undefined;
  return schema.safeParse(parse(text.slice(text.indexOf("{")), Allow.OBJ)).data;
}
