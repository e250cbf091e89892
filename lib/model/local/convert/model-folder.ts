import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { Problem, parseInput } from "../../../problem.ts";

export const cannotConvert = (reason: string): Problem =>
  new Problem("invalid_input", `This model cannot be converted: ${reason}. Use a GGUF file of it instead.`);

/** A text file of a model folder, or nothing where the folder lacks it. */
export function readText(folder: string, name: string): string | undefined {
  const path = join(folder, name);
  // A TextDecoder drops the byte-order mark that some editors save.
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : undefined;
}

export function readJson<Schema extends z.ZodType>(folder: string, name: string, schema: Schema) {
  const text = readText(folder, name);
  if (text === undefined) throw new Problem("invalid_input", `The model's folder has no ${name}.`);
  return parseJson(name, text, schema);
}

export function parseJson<Schema extends z.ZodType>(name: string, text: string, schema: Schema) {
  try {
    return parseInput(schema, JSON.parse(text));
  } catch (error) {
    const cause = error instanceof Problem ? error.message : "it is not valid JSON";
    throw new Problem("invalid_input", `The model's ${name} cannot be used (${cause}).`);
  }
}
