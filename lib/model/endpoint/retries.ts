import { setTimeout as sleep } from "node:timers/promises";
import { APIError } from "openai";
import pRetry from "p-retry";
import { isProblem, Problem, type ProblemCode } from "../../problem.ts";
import { type Timing, type Watch, withDeadlines } from "./deadlines.ts";
import { isBrokenBody, OutOfTokens, statusOf, toProblem } from "./provider-error.ts";

const RETRIES = 2;

/** Faults that may pass. A stall is not among them: its deadline has used up the person's patience. */
const PASSING: ProblemCode[] = [
  "model_rate_limit",
  "model_unreachable",
  "model_failed",
  "model_cut",
  "model_empty",
  "model_invalid",
];

export interface Patience {
  timing: Timing;
  signal?: AbortSignal;
  /** Whether part of the answer has been handed on, after which a second try would contradict it. */
  handedOn?(): boolean;
}

/** Makes a request, with deadlines, up to three times. Every failure comes out as a `Problem`. */
export async function withRetries<Value>(
  { timing, signal, handedOn }: Patience,
  request: (watch: Watch) => Promise<Value>,
): Promise<Value> {
  try {
    return await pRetry(() => withDeadlines(timing, signal, request), {
      retries: RETRIES,
      minTimeout: timing.backoff,
      randomize: true,
      signal,
      async shouldRetry({ error }) {
        const pause = pauseAskedBy(error);
        if (handedOn?.() || !mayPass(error) || pause > timing.longestPause) return false;
        return sleep(pause, true, { signal });
      },
    });
  } catch (error) {
    throw signal?.aborted ? new Problem("stopped") : toProblem(error);
  }
}

function mayPass(error: Error): boolean {
  if (error instanceof OutOfTokens) return false;
  if (!(isProblem(error) || error instanceof APIError || isBrokenBody(error))) return false;
  const status = (error instanceof APIError && statusOf(error)) || 500;
  return (status === 429 || status >= 500) && PASSING.includes(toProblem(error).code);
}

/** `Retry-After` is a number of seconds, or a date. */
function pauseAskedBy(error: Error): number {
  const header = error instanceof APIError ? error.headers?.get("retry-after") : undefined;
  if (!header) return 0;
  const pause = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Math.max(0, pause || 0);
}
