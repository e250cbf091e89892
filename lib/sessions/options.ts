import { existsSync } from "node:fs";
import { z } from "zod";
import { builtInCases } from "../cases/built-in.ts";
import type { Case } from "../cases/case.ts";
import { readCaseFile } from "../cases/case-file.ts";
import { readDocument } from "../cases/document.ts";
import { findCase } from "../cases/library.ts";
import { ENGINE_NAMES } from "../engines/registry.ts";
import type { Language } from "../language.ts";
import { Problem, parseInput } from "../problem.ts";
import { readTextFile } from "../text-file.ts";
import { choicesSchema, createSetup, type Setup } from "./setup.ts";

const MAX_PROMPT_BYTES = 200_000;

const optionsSchema = z.strictObject({
  agentName: z.enum(ENGINE_NAMES, `The client must be ${ENGINE_NAMES.join(" or ")}.`),
  presetLevel: choicesSchema.shape.preset,
  /** The id of a case in the library, or the path of a case file. */
  case: z.string().optional(),
  /** Which client in the file, counted from 0. */
  index: z.int().min(0).default(0),
  /** A prompt file whose texts replace the engine's own. */
  promptPath: z.string().optional(),
  ...choicesSchema.pick({ lang: true, style: true, theme: true, settings: true }).shape,
});

export type ClientOptions = z.input<typeof optionsSchema>;

/** A setup from what a script gives: names and paths. A browser never comes this way. */
export function setupFromOptions(input: unknown): Setup {
  const {
    agentName,
    presetLevel,
    case: name,
    index,
    promptPath,
    ...choices
  } = parseInput(optionsSchema, input);
  const clients = casesNamed(name, choices.lang);
  const client = clients[index];
  if (!client) {
    throw new Problem("invalid_input", `index: Give a number from 0 to ${clients.length - 1}.`, "index");
  }
  const prompts = promptPath === undefined ? undefined : readPrompts(promptPath);
  return createSetup(client, { ...choices, engine: agentName, preset: presetLevel, prompts });
}

/** The clients behind a case's id or a file's path. With neither, the built-in ones in that language. */
export function casesNamed(name: string | undefined, lang: Language = "en"): Case[] {
  if (name === undefined)
    return builtInCases().flatMap((entry) => (entry.case.lang === lang ? entry.case : []));
  const known = findCase(name);
  if (known) return [known];
  if (existsSync(name)) return readCaseFile(name);
  throw new Problem("invalid_input", `case: "${name}" is neither a case's id nor a file.`, "case");
}

function readPrompts(path: string): Record<string, unknown> {
  const fileSchema = z.object({ prompt_path: z.record(z.string(), z.unknown()) });
  return parseInput(fileSchema, { prompt_path: readDocument(readTextFile(path, MAX_PROMPT_BYTES)) })
    .prompt_path;
}
