import { type Failure, toFailure } from "../../problem.ts";
import { shared } from "../../shared.ts";
import type { ModelProgress } from "./progress.ts";
import { provisionModel } from "./provision.ts";

/** A download or conversion that the server runs in the background, for pages to ask after. */
export interface Preparation {
  /** Absent for the default. */
  source?: string;
  running: boolean;
  progress?: ModelProgress;
  failure?: Failure;
}

const latest = () =>
  shared<{ preparation?: Preparation; stop?: AbortController }>("model-preparation", () => ({}));

export const latestPreparation = (): Preparation | undefined => latest().preparation;

/** Starts to get a model, unless that is under way. One is prepared at a time, so any other is stopped. */
export function startPreparation(source: string | undefined, onReady?: () => void): void {
  const before = latestPreparation();
  if (before?.running && before.source === source) return;
  stopPreparation();
  const preparation: Preparation = { source, running: true };
  const stop = new AbortController();
  Object.assign(latest(), { preparation, stop });
  void run(preparation, stop.signal, onReady);
}

/** What has been downloaded is kept, and a later start goes on from there. */
export function stopPreparation(): void {
  latest().stop?.abort();
  latest().preparation = undefined;
}

async function run(preparation: Preparation, signal: AbortSignal, onReady?: () => void) {
  try {
    await provisionModel(preparation.source, {
      signal,
      onProgress(progress) {
        preparation.progress = progress;
      },
    });
    if (!signal.aborted) onReady?.();
  } catch (error) {
    preparation.failure = toFailure(error);
  } finally {
    preparation.running = false;
  }
}
