import type { Speaker } from "../../model/roles.ts";
import { type Failure, Problem, toFailure } from "../../problem.ts";
import { shared } from "../../shared.ts";
import { hasGaps } from "../merge.ts";
import { type CaseRecord, latestDraft } from "../record.ts";
import { atomically, changeStored } from "../store.ts";
import type { Commission, Half } from "./brief.ts";
import { commission, generate, type Progress, requireLanguage } from "./generate.ts";

interface Job {
  controller: AbortController;
  progress?: Progress;
  failure?: Failure;
}

/** The generator's work on a draft: under way, or broken off by a failure, a person or a restart. */
export type Writing = { state: "running"; progress?: Progress } | { state: "halted"; failure?: Failure };

const jobs = () => shared("case-jobs", () => new Map<string, Job>());

export function writingOf({ id, brief }: CaseRecord): Writing | undefined {
  if (!brief) return undefined;
  const job = jobs().get(id);
  if (job && !job.failure) return { state: "running", progress: job.progress };
  return { state: "halted", failure: job?.failure };
}

/** The work outlives the request that began it. */
function run(id: string, model: Speaker): void {
  const job: Job = { controller: new AbortController() };
  jobs().set(id, job);
  const onProgress = (progress: Progress) => {
    job.progress = progress;
  };
  generate(id, model, { signal: job.controller.signal, onProgress }).then(
    () => jobs().delete(id),
    (error) => {
      job.failure = toFailure(error);
    },
  );
}

export function startCommissions(wanted: Commission[], model: Speaker, authorId: string): string[] {
  for (const { draft } of wanted) requireLanguage(model, draft);
  const ids = atomically(() => wanted.map((one) => commission(one, authorId)));
  for (const id of ids) run(id, model);
  return ids;
}

/** Goes on with a draft's brief, to which a half may be added. Work that is under way is left to itself. */
export function startWriting(record: CaseRecord, model: Speaker, half?: Half): void {
  if (writingOf(record)?.state === "running") return;
  const draft = latestDraft(record);
  requireLanguage(model, draft);
  if (half) {
    if (hasGaps(draft.diagram)) {
      throw new Problem(
        "invalid_input",
        "Write the history, beliefs and coping first: the model works from them.",
      );
    }
    changeStored(record.id, ({ brief }) => ({
      brief: { ...brief, parts: [...new Set([...(brief?.parts ?? []), half])] },
    }));
  }
  run(record.id, model);
}

export function stopWriting(id: string): void {
  jobs().get(id)?.controller.abort();
  jobs().delete(id);
}

/** Stops for good. The draft stays as far as it has come. */
export function abandonWriting(id: string): void {
  stopWriting(id);
  changeStored(id, () => ({ brief: null }));
}
