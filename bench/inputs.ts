import { join } from "node:path";
import { readCaseFile } from "../lib/cases/case-file.ts";
import { type EngineName, enginesFor } from "../lib/engines/registry.ts";
import { setupFromOptions } from "../lib/sessions/options.ts";
import { readScript } from "../lib/sessions/script.ts";
import type { BenchOptions } from "./row.ts";

export function linesOf({ script }: BenchOptions): string[] {
  return readScript(script ?? join(import.meta.dirname, "script.txt"));
}

/** The first case file given that this engine can play, or else the id of a built-in case. */
export function caseFor(engine: EngineName, options: BenchOptions): string {
  const playable = (file: string) => readCaseFile(file).slice(0, 1).flatMap(enginesFor).includes(engine);
  return options.case?.find(playable) ?? "anjali";
}

export function setupFor(agentName: EngineName, options: BenchOptions, presetLevel = "normal") {
  return setupFromOptions({ agentName, case: caseFor(agentName, options), presetLevel });
}
