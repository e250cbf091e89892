import { setImmediate } from "node:timers/promises";
import { Problem } from "../../problem.ts";
import { shared } from "../../shared.ts";
import type { Call, Priority } from "../model.ts";

/** Reading ahead shortens somebody's next wait, so it goes before work that nobody waits for. */
type Urgency = Priority | "ahead";
const RANK: Record<Urgency, number> = { reply: 0, critic: 1, ahead: 2, background: 3 };

export type Request = Pick<Call, "signal" | "onQueue"> & { priority: Urgency };

/** Called between two slices of work. It lets more urgent work pass, and throws once the call is aborted. */
export type GiveWay = () => Promise<void>;

interface Ticket extends Request {
  place?: number;
  wake?(): void;
}

/**
 * One model, many callers: by urgency, then in order of arrival. A general-purpose queue cannot do this,
 * because work that has begun must be able to step aside and still keep its place.
 */
export class WorkQueue {
  private readonly tickets: Ticket[] = [];
  private running?: Ticket;

  get size(): number {
    return this.tickets.length;
  }

  async run<Result>(request: Request, work: (giveWay: GiveWay) => Promise<Result>): Promise<Result> {
    const ticket: Ticket = { ...request };
    const after = this.tickets.findLastIndex((other) => RANK[other.priority] <= RANK[ticket.priority]);
    this.tickets.splice(after + 1, 0, ticket);
    const wake = () => ticket.wake?.();
    const giveWay = () => this.waitForTurn(ticket);
    request.signal?.addEventListener("abort", wake);
    try {
      await giveWay();
      return await work(giveWay);
    } finally {
      request.signal?.removeEventListener("abort", wake);
      this.tickets.splice(this.tickets.indexOf(ticket), 1);
      if (this.running === ticket) this.running = undefined;
      // The caller may follow at once with another call, as speech follows an appraisal: let that one join first.
      void setImmediate().then(() => this.advance());
    }
  }

  private async waitForTurn(ticket: Ticket): Promise<void> {
    if (!ticket.signal?.aborted) {
      if (this.running === ticket) this.running = undefined;
      await new Promise<void>((resolve) => {
        ticket.wake = resolve;
        this.advance();
      });
    }
    if (ticket.signal?.aborted) throw new Problem("stopped");
  }

  private advance(): void {
    this.running ??= this.tickets[0];
    this.running?.wake?.();
    for (const [place, ticket] of this.tickets.entries()) {
      const ahead = ticket === this.running ? 0 : place;
      const onlyWaitsForASlice = ahead === 0 && ticket !== this.running;
      if (ahead === ticket.place || onlyWaitsForASlice) continue;
      ticket.place = ahead;
      ticket.onQueue?.(ahead);
    }
  }
}

/** All embedded work shares the processor, so there is one queue, whatever the model. */
export const workQueue = () => shared("embedded-queue", () => new WorkQueue());
