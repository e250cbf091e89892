import { existsSync, readFileSync } from "node:fs";
import { writeFileSync } from "atomically";
import { z } from "zod";
import { dataPath } from "../paths.ts";
import { defaultEntry, entryNamed } from "./local/catalogue.ts";

/** The work for which a model gives scores. */
export const TASKS = {
  critics: "Deciding what a guarded client opens",
  appraisal: "Moving a resistant client's gauge",
  code: "Coding turns",
  skill: "Judging a therapist's skill",
  formulation: "Judging a formulation",
};

export type Task = keyof typeof TASKS;

/** By model and task, whether the latest check found it guessing. */
const checksSchema = z.record(z.string(), z.record(z.string(), z.boolean()));

// A file, not a table, so that the command line and the library know it without opening the database.
const checksFile = () => dataPath("model-checks.json");

function storedChecks() {
  return existsSync(checksFile()) ? checksSchema.parse(JSON.parse(readFileSync(checksFile(), "utf8"))) : {};
}

export function recordCheck(model: string, task: Task, guesses: boolean): void {
  const checks = storedChecks();
  writeFileSync(checksFile(), JSON.stringify({ ...checks, [model]: { ...checks[model], [task]: guesses } }));
}

/** What to say beside, or in place of, the scores of a model that does a task no better than chance. */
export function chanceWarning(model: string, task: Task): string | undefined {
  const known = entryNamed(model)?.guesses_at.includes(task);
  if (!(storedChecks()[model]?.[task] ?? known)) return undefined;
  return `When it was checked, ${model} did no better than chance at ${TASKS[task].toLowerCase()}, so its scores for that mean nothing. ${betterThan(model)}`;
}

/** What to say of a model that is known to teach the wrong things. */
export function shortfallWarning(model: string): string | undefined {
  const shortfall = entryNamed(model)?.shortfall;
  return shortfall && `${model} is too weak to practise with. ${shortfall} ${betterThan(model)}`;
}

function betterThan(model: string): string {
  const { name } = defaultEntry();
  return `${name === model ? "A" : `The embedded ${name}, or a`} larger model would do. The owner can choose one in Settings.`;
}
