import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { commandLineAuthor } from "../lab/experiments/author.ts";
import { createExperiment, play } from "../lab/experiments/control.ts";
import { describeCost } from "../lab/experiments/cost-words.ts";
import { estimateCost } from "../lab/experiments/estimate.ts";
import { EXPORT_NAMES, exportFile, resultsObject } from "../lab/experiments/export.ts";
import type { Plan } from "../lab/experiments/plan.ts";
import { readPlanFile } from "../lab/experiments/plan-file.ts";
import { isComparable, provenanceOf } from "../lab/experiments/provenance.ts";
import { resultsOf } from "../lab/experiments/results.ts";
import {
  type Experiment,
  experimentsOf,
  findExperiment,
  listRuns,
  progressOf,
  readPlan,
} from "../lab/experiments/store.ts";
import type { Roles } from "../model/roles.ts";
import { Problem } from "../problem.ts";
import { resultsText } from "./experiment-text.ts";
import { loadRolesWithProgress } from "./model-progress.ts";
import { progressBar } from "./progress-bar.ts";

interface ExperimentOptions {
  json?: boolean;
  estimate?: boolean;
  fresh?: boolean;
  out?: string;
}

export async function experiment(
  file: string,
  { json, estimate, fresh, out }: ExperimentOptions,
): Promise<void> {
  const plan = readPlanFile(file);
  const roles = await loadRolesWithProgress();
  const cost = estimateCost(plan, roles.speaker.info);
  if (estimate) return console.log(json ? JSON.stringify(cost) : describeCost(cost));
  if (out !== undefined) makeFolder(out);
  console.error(describeCost(cost));

  const earlier = fresh ? undefined : unfinished(plan, roles);
  const begun = earlier ?? createExperiment(plan, roles, { userId: commandLineAuthor(), door: "command" });
  if (earlier)
    console.error(
      `Going on with the same plan: ${progressOf(earlier.id).finished} of ${earlier.size} are done.`,
    );
  await playWithProgress(begun, { tokenCap: cost.tokenCap, concurrency: cost.concurrency });

  const ended = findExperiment(begun.id);
  if (!ended) throw new Problem("not_found", "The experiment was deleted while it ran.");
  const results = resultsOf(plan, listRuns(ended.id));
  console.log(json ? JSON.stringify(resultsObject(ended, results)) : resultsText(results));
  if (out !== undefined) {
    for (const name of EXPORT_NAMES)
      writeFileSync(join(out, name), Buffer.from(await exportFile(ended, name).arrayBuffer()));
  }

  const { finished, failed } = progressOf(ended.id);
  if (failed > 0)
    console.error(`${failed} of ${ended.size} sessions failed, and are left out of every figure.`);
  const cause =
    ended.status === "done" ? finished === 0 && results.groups[0]?.failures[0] : unfinishedBecause(ended);
  if (!cause) return;
  // Throwing would end the process before a pipe has taken all of the results.
  console.error(`error: ${cause}`);
  process.exitCode = 1;
}

function unfinishedBecause({ failure }: Experiment): string {
  const remedy = failure?.code === "over_budget" ? "Raise tokenCap in the plan, and give" : "Give";
  return `The experiment is not finished. ${failure?.message ?? "It was cancelled."} ${remedy} the same command to go on.`;
}

/** An earlier run of this plan that was broken off. How fast it goes and what it may spend can change between runs. */
function unfinished(plan: Plan, roles: Roles): Experiment | undefined {
  const design = ({ tokenCap: _cap, concurrency: _width, ...rest }: Plan) => JSON.parse(JSON.stringify(rest));
  const now = provenanceOf(plan, roles);
  return experimentsOf("command", ["running", "halted", "cancelled"]).find(
    (each) => isComparable(each.provenance, now) && isDeepStrictEqual(design(readPlan(each)), design(plan)),
  );
}

async function playWithProgress(
  experiment: Experiment,
  changes: Pick<Experiment, "tokenCap" | "concurrency">,
) {
  const bar = progressBar("[{bar}] {value} of {total} sessions, {failed} failed, {tokens} tokens");
  const standing = () => {
    const { finished, failed, tokens } = progressOf(experiment.id);
    return [finished + failed, { failed, tokens }] as const;
  };
  const show = () => bar.update(...standing());
  const playing = play(experiment, { changes, retry: true });
  bar.start(experiment.size, ...standing());
  const timer = setInterval(show, 500);
  await playing.finally(() => {
    clearInterval(timer);
    show();
    bar.stop();
  });
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch {
    throw new Problem("invalid_input", `--out: Cannot make the folder ${path}.`);
  }
}
