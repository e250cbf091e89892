import { setMaxListeners } from "node:events";
import PQueue from "p-queue";
import { Problem } from "../../problem.ts";
import { shared } from "../../shared.ts";
import type { Call } from "../model.ts";

/** Enough for an experiment at full width. It narrows by itself while trainees are at work. */
export const BACKGROUND_CALLS = 24;

/** Background calls take turns, so that a batch of them leaves room at the provider for people who wait. */
export async function inTurn<Value>(call: Call, work: () => Promise<Value>): Promise<Value> {
  // A batch of calls shares one signal, which Node would take for a leak.
  if (call.signal) setMaxListeners(0, call.signal);
  if (call.priority !== "background") return work();
  const queue = shared("endpoint-queue", () => new PQueue({ concurrency: BACKGROUND_CALLS }));
  const waits = queue.pending >= BACKGROUND_CALLS;
  if (waits) call.onQueue?.(queue.size + 1);

  // Only the wait is abandoned from here. Work that has begun stops itself, and reports its tokens first.
  const waiting = new AbortController();
  const leave = () => waiting.abort(new Problem("stopped"));
  if (call.signal?.aborted) leave();
  call.signal?.addEventListener("abort", leave, { once: true });
  const begin = () => {
    call.signal?.removeEventListener("abort", leave);
    if (waits) call.onQueue?.(0);
    return work();
  };
  return queue.add(begin, { signal: waiting.signal });
}
