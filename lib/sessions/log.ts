import { type Check, type Exchange, type Story, stateOf } from "../engines/engine.ts";
import { type Harm, harmIn, type Reading } from "../engines/reading/levels.ts";
import { engineOf } from "../engines/registry.ts";
import type { Task } from "../model/chance.ts";
import type { Failure } from "../problem.ts";
import type { Ending, SessionEvent } from "./events.ts";
import type { Setup } from "./setup.ts";

/** A therapist's line with no reply yet. Without a failure, one is owed. */
export interface OpenLine {
  id: string;
  text: string;
  failure?: Failure;
  /** What the client had said when the reply broke off. */
  partial?: string;
  reading?: Reading;
}

/** A therapist's line and its place. It may be answered, open, or one that another has replaced. */
export interface Line {
  id: string;
  turn: number;
  text: string;
}

/** What a list of events amounts to. Resuming, replaying and branching all read this. */
export interface Log extends Story {
  scene: Setup;
  open?: OpenLine;
  ending?: Ending;
  /** How many lines have told of danger to the trainee. */
  alarms: number;
  /** The lines whose reading has failed and is still to be had, oldest first. */
  unread: (Line & { failure: Failure })[];
  /** The model behind the latest reading. */
  reader?: string;
  /** The model behind the latest rating. */
  rater?: { model?: string; task: Task };
}

export function fold(setup: Setup, events: SessionEvent[]): Log {
  const start = engineOf(setup.engine).initialState(setup);
  return events.reduce<Log>(advance, { scene: setup, start, exchanges: [], alarms: 0, unread: [] });
}

export function advance(log: Log, event: SessionEvent): Log {
  switch (event.type) {
    case "line":
      return opened(log, event);
    case "reading":
      return read(log, event);
    case "reading-failed": {
      const { id, turn, text, failure } = event;
      return {
        ...log,
        unread: [...log.unread.filter((line) => line.id !== id), { id, turn, text, failure }],
      };
    }
    case "reply":
      return answered(log, event);
    case "reply-failed":
      return { ...log, open: log.open && { ...log.open, failure: event.failure, partial: event.partial } };
    case "check-retried":
      return withCheck(log, event, () => ({}));
    case "rating":
      return mediated(
        withCheck({ ...log, rater: { model: event.model, task: "critics" } }, event, () => ({
          rating: event.rating,
        })),
        event,
      );
    case "reason":
      return withCheck(log, event, (check) => ({ ...check, reason: event.reason }));
    case "check-failed":
      return withCheck(log, event, () => ({ failure: event.failure }));
    case "danger":
      return { ...log, alarms: log.alarms + Number(event.raised) };
    case "end":
      return { ...log, ending: log.ending ?? event.ending };
  }
}

/** The checks that the next reply must wait for. */
export function pendingChecks(log: Log): { turn: number; critic: string }[] {
  return log.exchanges.flatMap(({ checks }, index) =>
    checks
      .filter((check) => check.rating === undefined && !check.failure)
      .map(({ critic }) => ({ turn: index + 1, critic })),
  );
}

export function owesReply(log: Log): boolean {
  return log.open !== undefined && !log.open.failure;
}

export function owesWork(log: Log): boolean {
  return owesReply(log) || pendingChecks(log).length > 0;
}

/** The number of the turn that is open, or that comes next. */
export function nextTurn(log: Log): number {
  return log.exchanges.length + 1;
}

/** A failed check can be tried again as long as its critic has something left to unlock. */
export function canRetry(log: Log, check: Check): boolean {
  const critic = engineOf(log.scene.engine).critics[check.critic];
  return Boolean(check.failure && critic?.hasWork(log.scene, stateOf(log)));
}

export function answeredLines({ exchanges }: Log): Line[] {
  return exchanges.map(({ id, line }, index) => ({ id, turn: index + 1, text: line }));
}

/** The lines that were read as harmful, the open one included. */
export function harmsIn({ exchanges, open }: Log): { turn: number; harm: Harm }[] {
  return [...exchanges, open].flatMap((line, index) => {
    const harm = harmIn(line?.reading);
    return harm ? { turn: index + 1, harm } : [];
  });
}

/** A line that is sent again after its reply failed is the same line, and is not read twice. */
function opened(log: Log, { id, text }: SessionEvent & { type: "line" }): Log {
  const reading = log.open?.text === text ? log.open.reading : undefined;
  const unread = log.unread.filter((line) => line.id !== log.open?.id || line.text !== text);
  return { ...log, unread, open: { id, text, ...(reading && { reading }) } };
}

function read(log: Log, { id, turn, reading, model }: SessionEvent & { type: "reading" }): Log {
  const noted = {
    ...log,
    ...(log.open?.id === id && { open: { ...log.open, reading } }),
    unread: log.unread.filter((line) => line.id !== id),
    alarms: log.alarms + Number(reading.danger === "endangered"),
    reader: model,
  };
  return withExchange(noted, turn, (exchange) => (exchange.id === id ? { ...exchange, reading } : exchange));
}

function answered(log: Log, { turn, reply, model }: SessionEvent & { type: "reply" }): Log {
  const { open, scene, ...rest } = log;
  if (!open) return log;
  const engine = engineOf(scene.engine);
  const before = stateOf(log);
  const after = engine.afterReply(scene, before, reply.inner);
  const checks = Object.entries(engine.critics)
    .filter(([, critic]) => turn % critic.interval(scene.settings) === 0 && critic.hasWork(scene, after))
    .map(([critic]) => ({ critic }));
  return {
    ...rest,
    scene,
    exchanges: [
      ...log.exchanges,
      { id: open.id, line: open.text, reading: open.reading, reply, checks, before, after },
    ],
    ...(reply.inner !== null && { rater: { model, task: "appraisal" } }),
    ...(engine.hasLeft(after) && { ending: "left" }),
  };
}

/** A rating counts from the next reply on, also when it comes from a retry several turns late. */
function mediated(log: Log, { critic, rating }: SessionEvent & { type: "rating" }): Log {
  const after = engineOf(log.scene.engine).critics[critic]?.apply(log.scene, stateOf(log), rating);
  return after ? withExchange(log, log.exchanges.length, (exchange) => ({ ...exchange, after })) : log;
}

function withCheck(
  log: Log,
  { turn, critic }: { turn: number; critic: string },
  change: (check: Check) => Omit<Check, "critic">,
): Log {
  return withExchange(log, turn, (exchange) => ({
    ...exchange,
    checks: exchange.checks.map((check) => (check.critic === critic ? { ...change(check), critic } : check)),
  }));
}

function withExchange(log: Log, turn: number, change: (exchange: Exchange) => Exchange): Log {
  const exchange = log.exchanges[turn - 1];
  return exchange ? { ...log, exchanges: log.exchanges.with(turn - 1, change(exchange)) } : log;
}
