import PQueue from "p-queue";
import { db } from "../../db/connection.ts";
import { currentRoles } from "../../model/current.ts";
import type { Usage } from "../../model/model.ts";
import type { Roles } from "../../model/roles.ts";
import { type Failure, Problem, type ProblemCode, toFailure } from "../../problem.ts";
import { createSession, findSession } from "../../sessions/store.ts";
import { formatCount } from "./cost-words.ts";
import { estimateCost } from "./estimate.ts";
import { turnsAtOnce } from "./pace.ts";
import { type Plan, partsAt, setupOf } from "./plan.ts";
import { playStep } from "./player.ts";
import { isComparable, provenanceOf } from "./provenance.ts";
import {
  type Experiment,
  findExperiment,
  listRuns,
  progressOf,
  type Run,
  readPlan,
  saveRun,
  updateExperiment,
} from "./store.ts";

/** Failures that every other session would meet too. They halt the experiment, and fail no session. */
const HALTING: ProblemCode[] = [
  "model_key",
  "model_credit",
  "model_unknown",
  "model_unreachable",
  "model_not_ready",
  "storage",
];

/** Plays what is left of an experiment that this process has claimed, and leaves its status telling how it ended. */
export async function playExperiment(experiment: Experiment): Promise<void> {
  try {
    await new Runner(experiment, await currentRoles()).run();
  } catch (error) {
    updateExperiment(experiment.id, { status: "halted", failure: toFailure(error) });
  }
}

class Runner {
  readonly #plan: Plan;
  readonly #turns: PQueue;
  readonly #tokensATurn: number;
  #spent: number;
  #halt?: Failure;
  #stopped = false;
  #answered = false;

  constructor(
    private readonly experiment: Experiment,
    private readonly roles: Roles,
  ) {
    this.#plan = readPlan(experiment);
    this.#spent = progressOf(experiment.id).tokens;
    const { tokens, turns } = estimateCost(this.#plan, roles.speaker.info);
    this.#tokensATurn = tokens / turns;
    this.#turns = new PQueue({ concurrency: this.#pace() });
  }

  async run(): Promise<void> {
    const { id, size, concurrency } = this.experiment;
    const begun = new Map(listRuns(id).map((run) => [run.position, run]));
    const left = Array.from({ length: size }, (_, position) => position).filter(
      (position) => !begun.get(position)?.measures && !begun.get(position)?.failure,
    );
    await new PQueue({ concurrency }).addAll(
      left.map((position) => () => this.#play(position, begun.get(position))),
    );
    if (this.#halt) updateExperiment(id, { status: "halted", failure: this.#halt });
    else if (!this.#stopped) updateExperiment(id, { status: "done" });
  }

  async #play(position: number, begun: Run | undefined): Promise<void> {
    let run = begun;
    const step = async () => {
      const experiment = await this.#admit();
      if (experiment) run = await this.#step(run ?? this.#begin(experiment, position));
      this.#turns.concurrency = this.#pace();
    };
    try {
      // Earlier sessions go first, so that when few turns run at once, whole sessions still come in.
      while (!this.#stopped && !run?.measures && !run?.failure)
        await this.#turns.add(step, { priority: -position });
    } catch (error) {
      this.#halt ??= toFailure(error);
      this.#stopped = true;
    }
  }

  /** The experiment as it now stands, if another turn may start. Another process may have cancelled it. */
  async #admit(): Promise<Experiment | undefined> {
    const now = provenanceOf(this.#plan, await currentRoles());
    const experiment = findExperiment(this.experiment.id);
    if (experiment?.status !== "running") this.#stopped = true;
    if (!experiment || this.#stopped) return undefined;
    const { provenance, tokenCap } = experiment;
    if (!isComparable(provenance, now)) {
      throw new Problem(
        "conflict",
        "The model or the prompts have changed since this experiment began. Run it again from the start, or put them back.",
      );
    }
    if (tokenCap !== null && this.#spent >= tokenCap) {
      throw new Problem("over_budget", `It has reached its cap of ${formatCount(tokenCap)} tokens.`);
    }
    // An endpoint that was given no model's name learns it with its first answer.
    if (now.model !== provenance.model && this.#answered) {
      updateExperiment(experiment.id, { provenance: { ...provenance, model: now.model } });
    }
    return experiment;
  }

  #begin({ id: experimentId, userId }: Experiment, position: number): Run {
    const { entry, preset } = partsAt(this.#plan, position);
    const setup = setupOf(this.#plan, entry, preset);
    const fields = { userId, caseId: entry.id, model: this.roles.speaker.info.name, setup };
    return db().transaction(
      () => {
        const { id: sessionId } = createSession({ ...fields, origin: "lab", mode: "exam" });
        const run = {
          experimentId,
          position,
          sessionId,
          tokens: 0,
          milliseconds: 0,
          failure: null,
          measures: null,
        };
        saveRun(run);
        return run;
      },
      { behavior: "immediate" },
    );
  }

  async #step(before: Run): Promise<Run> {
    const run = { ...before };
    const session = findSession(run.sessionId);
    if (!session) throw new Problem("not_found");
    const { therapist } = partsAt(this.#plan, run.position);
    const onUsage = ({ prompt, output }: Usage) => {
      run.tokens += prompt + output;
      this.#spent += prompt + output;
      this.#answered ||= output > 0;
    };
    const start = performance.now();
    try {
      run.measures =
        (await playStep({ plan: this.#plan, session, therapist, roles: this.roles, onUsage })) ?? null;
    } catch (error) {
      const failure = toFailure(error);
      if (HALTING.includes(failure.code)) throw error;
      run.failure = failure;
    } finally {
      run.milliseconds += Math.round(performance.now() - start);
      saveRun(run);
    }
    return run;
  }

  #pace(): number {
    const { concurrency, tokenCap } = this.experiment;
    return turnsAtOnce(concurrency, (tokenCap ?? Infinity) - this.#spent, this.#tokensATurn);
  }
}
