import { type Failure, toFailure } from "../../problem.ts";
import { shared } from "../../shared.ts";
import type { ModelProgress } from "./progress.ts";
import { provisionModel } from "./provision.ts";

/** A download or conversion that the server runs in the background, for pages to ask after. */
export interface Preparation {
  running: boolean;
  progress?: ModelProgress;
  failure?: Failure;
}

interface Job {
  source?: string;
  stop: AbortController;
  state: Preparation;
}

const slot = () => shared<{ job?: Job }>("model-preparation", () => ({}));

/** The latest preparation of this source. */
export function preparationOf(source: string | undefined): Preparation | undefined {
  const { job } = slot();
  return job?.source === source ? job?.state : undefined;
}

/** Starts to get a model, unless that is under way. One is prepared at a time, so any other is stopped. */
export function startPreparation(source: string | undefined): void {
  if (preparationOf(source)?.running) return;
  stopPreparation();
  const job: Job = { source, stop: new AbortController(), state: { running: true } };
  slot().job = job;
  void run(job);
}

/** What has been downloaded is kept, and a later start goes on from there. */
export function stopPreparation(): void {
  slot().job?.stop.abort();
  slot().job = undefined;
}

async function run({ source, stop, state }: Job) {
  try {
    await provisionModel(source, {
      signal: stop.signal,
      onProgress(progress) {
        state.progress = progress;
      },
    });
  } catch (error) {
    state.failure = toFailure(error);
  } finally {
    state.running = false;
  }
}
