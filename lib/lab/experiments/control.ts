import type { Roles } from "../../model/roles.ts";
import { isProblem, toFailure } from "../../problem.ts";
import { claim, isClaimed, removeClaim } from "./claim.ts";
import { estimateCost } from "./estimate.ts";
import { type Plan, titleOfPlan } from "./plan.ts";
import { provenanceOf } from "./provenance.ts";
import { playExperiment } from "./runner.ts";
import {
  deleteExperiment,
  type Experiment,
  experimentsOf,
  findExperiment,
  forgetFailures,
  insertExperiment,
  progressOf,
  updateExperiment,
} from "./store.ts";

export function createExperiment(
  plan: Plan,
  roles: Roles,
  author: Pick<Experiment, "userId" | "door">,
): Experiment {
  const { sessions: size, tokenCap, concurrency } = estimateCost(plan, roles.speaker.info);
  const facts = { title: titleOfPlan(plan), engine: plan.client, size, tokenCap, concurrency };
  return insertExperiment({
    ...author,
    ...facts,
    status: "running",
    provenance: provenanceOf(plan, roles),
    plan,
  });
}

interface PlayOptions {
  changes?: Partial<Pick<Experiment, "door" | "tokenCap" | "concurrency">>;
  /** Whether failed sessions get another try, each from the turn at which it failed. */
  retry?: boolean;
}

/** Plays whatever is left. It throws at once, before it gives a promise, if some process is already doing so. */
export function play(experiment: Experiment, { changes, retry }: PlayOptions = {}): Promise<void> {
  const lock = claim(experiment.id);
  const run = async () => {
    updateExperiment(experiment.id, { ...changes, status: "running", failure: null });
    if (retry) forgetFailures(experiment.id);
    await playExperiment({ ...experiment, ...changes });
  };
  return run().finally(lock.release);
}

/** Plays in the server, detached from the request, and again after each restart until it is over. */
export function playInBackground(experiment: Experiment, { changes, retry }: PlayOptions = {}): void {
  play(experiment, { changes: { ...changes, door: "server" }, retry }).catch(toFailure);
}

export function resumeExperiments(): void {
  for (const experiment of experimentsOf("server", ["running"])) {
    try {
      playInBackground(experiment);
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
  }
}

/** The turns under way are played to their end, so that every session can go on from where it is. */
export function cancelExperiment({ id, status }: Experiment): void {
  if (status === "running") updateExperiment(id, { status: "cancelled" });
}

export function removeExperiment({ id }: Experiment): void {
  const lock = claim(id);
  try {
    deleteExperiment(id);
  } finally {
    lock.release();
  }
  removeClaim(id);
}

export type Phase = Experiment["status"] | "stopping" | "interrupted";

/** The stored status says what is wanted, and the claim whether any process is at it. */
function phaseOf({ id, status }: Experiment): Phase {
  if (status === "done" || status === "halted") return status;
  if (isClaimed(id)) return status === "running" ? "running" : "stopping";
  // It may have ended since it was read.
  const latest = findExperiment(id)?.status ?? status;
  return latest === "running" ? "interrupted" : latest;
}

/** An experiment with how far it has come. */
export function standingOf(experiment: Experiment) {
  const phase = phaseOf(experiment);
  return { ...(findExperiment(experiment.id) ?? experiment), phase, ...progressOf(experiment.id) };
}

export type Standing = ReturnType<typeof standingOf>;
