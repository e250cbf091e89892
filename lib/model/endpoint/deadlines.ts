import { Problem } from "../../problem.ts";

/** How long the adapter waits, in milliseconds. */
export interface Timing {
  /** Long enough for a local server to load its model. */
  firstToken: number;
  idle: number;
  total: number;
  /** Before the first retry. It doubles for the next. */
  backoff: number;
  /** When a provider asks for a longer pause than this, the person is told rather than kept waiting. */
  longestPause: number;
}

export const TIMING: Timing = {
  firstToken: 90_000,
  idle: 30_000,
  total: 300_000,
  backoff: 500,
  longestPause: 10_000,
};

/** A request's signal, and what it calls on each token to put off the idle deadline. */
export interface Watch {
  signal: AbortSignal;
  alive(): void;
}

/** Runs one request against the clock. The SDK's own timeout ends when the headers arrive. */
export async function withDeadlines<Value>(
  timing: Timing,
  caller: AbortSignal | undefined,
  request: (watch: Watch) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const stall = () => controller.abort(new Problem("model_stall"));
  const stop = () => controller.abort(new Problem("stopped"));
  const total = setTimeout(stall, timing.total);
  let quiet = setTimeout(stall, timing.firstToken);
  const alive = () => {
    clearTimeout(quiet);
    quiet = setTimeout(stall, timing.idle);
  };
  caller?.addEventListener("abort", stop);
  try {
    return await request({ signal: controller.signal, alive });
  } catch (error) {
    throw controller.signal.reason ?? error;
  } finally {
    clearTimeout(total);
    clearTimeout(quiet);
    caller?.removeEventListener("abort", stop);
  }
}
