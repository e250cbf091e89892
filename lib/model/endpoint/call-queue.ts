import { setMaxListeners } from "node:events";
import PQueue from "p-queue";
import { Problem } from "../../problem.ts";
import type { Call, Priority } from "../model.ts";

const RANK: Record<Priority, number> = { reply: 2, critic: 1, background: 0 };

/** Lets so many calls run at once. The rest wait by priority, then in order of arrival, and are told their place. */
export class CallQueue {
  readonly #queue: PQueue;
  readonly #waiting = new Set<{ call: Call; place?: number }>();

  constructor(concurrency: number) {
    this.#queue = new PQueue({ concurrency });
  }

  async run<Value>(call: Call, work: () => Promise<Value>): Promise<Value> {
    const { signal } = call;
    if (signal?.aborted) throw new Problem("stopped");
    // A batch of calls shares one signal, which Node would take for a leak.
    if (signal) setMaxListeners(0, signal);
    if (this.#queue.pending < this.#queue.concurrency) return this.#queue.add(work);

    const ticket = { call };
    const wait = new AbortController();
    const leave = () => {
      signal?.removeEventListener("abort", abandon);
      this.#waiting.delete(ticket);
      call.onQueue?.(0);
      this.#tellPlaces();
    };
    // Only the wait is abandoned from here. Work that has begun stops itself, and reports its tokens first.
    const abandon = () => {
      leave();
      wait.abort(new Problem("stopped"));
    };
    const begin = () => {
      leave();
      return work();
    };
    signal?.addEventListener("abort", abandon);
    this.#waiting.add(ticket);
    this.#tellPlaces();
    return this.#queue.add(begin, { priority: RANK[call.priority], signal: wait.signal });
  }

  #tellPlaces(): void {
    const inOrder = [...this.#waiting].sort((a, b) => RANK[b.call.priority] - RANK[a.call.priority]);
    for (const [index, ticket] of inOrder.entries()) {
      if (ticket.place !== index + 1) ticket.call.onQueue?.(index + 1);
      ticket.place = index + 1;
    }
  }
}
