import { randomUUID } from "node:crypto";
import type { Call, Usage } from "../../model/model.ts";
import type { Roles } from "../../model/roles.ts";
import { type Failure, Problem, toFailure } from "../../problem.ts";
import type { SessionEvent } from "../../sessions/events.ts";
import { READING_CHECK } from "../../sessions/line.ts";
import { conversationOf } from "../../sessions/live.ts";
import { type Log, owesWork } from "../../sessions/log.ts";
import { readLog, type Session } from "../../sessions/store.ts";
import type { Measures } from "../metrics/probe.ts";
import { commonValues, PROBES } from "../metrics/probes.ts";
import { nextLine } from "../therapists/next-line.ts";
import { type Therapist, turnsOf } from "../therapists/therapist.ts";
import type { Plan } from "./plan.ts";

interface Stage {
  plan: Plan;
  session: Session;
  therapist: Therapist;
  roles: Roles;
  onUsage(usage: Usage): void;
}

/**
 * Does the next thing that a session's log calls for: what a stop left undone, a new turn, or the ending, which
 * gives the measures. It throws if the turn fails, and can then be called again.
 */
export async function playStep(stage: Stage): Promise<Measures | undefined> {
  const { plan, session, therapist, roles, onUsage } = stage;
  const call: Call = { priority: "background", onUsage };
  const log = readLog(session);
  if (owesWork(log) || failureIn(log)) return converse(stage, log.open?.failure && log.open.text);
  if (!log.ending && log.exchanges.length < turnsOf(therapist, plan.turns)) {
    return converse(stage, await nextLine(therapist, log, roles.speaker, call));
  }

  conversationOf(session).end("finished");
  const probe = PROBES[plan.client];
  const measures = probe?.measure(log, plan.turns) ?? { values: {}, curves: {} };
  Object.assign(measures.values, commonValues(log));
  try {
    if (plan.idss) Object.assign(measures.values, await probe?.assess?.(log, roles, call));
  } catch (error) {
    measures.unassessed = toFailure(error).message;
  }
  return measures;
}

async function converse({ session, onUsage }: Stage, line: string | undefined): Promise<undefined> {
  const conversation = conversationOf(session);
  let fault: Failure | undefined;
  const onFault = (failure: Failure) => {
    fault = failure;
  };
  const onLogged = (event: SessionEvent) => "usage" in event && onUsage(event.usage);
  conversation.on("logged", onLogged).on("fault", onFault);
  try {
    const { exchanges } = conversation.log;
    for (const { critic } of exchanges.at(-1)?.checks ?? [])
      conversation.retryCheck(exchanges.length, critic);
    for (const { turn } of conversation.log.unread) conversation.retryCheck(turn, READING_CHECK);
    if (line) conversation.say(randomUUID(), line);
    conversation.resume();
    await conversation.idle();
  } finally {
    conversation.off("logged", onLogged).off("fault", onFault);
  }
  const failure = fault ?? failureIn(conversation.log);
  if (failure) throw new Problem(failure.code, failure.message);
}

/** A failed check fails its session: going on would count a missed unlock against the preset. */
function failureIn({ open, exchanges, unread }: Log): Failure | undefined {
  return (
    open?.failure ?? exchanges.at(-1)?.checks.find(({ failure }) => failure)?.failure ?? unread[0]?.failure
  );
}
