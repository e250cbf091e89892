import { branchesOf, originOf } from "../sessions/branch.ts";
import { readLog, type Session } from "../sessions/store.ts";
import { courseOf } from "./course.ts";

/** Each turn of a session that has been tried more than once, with what every try did to the client. */
export function comparisonsOf(session: Session, maySee: (attempt: Session) => boolean) {
  const turns = new Set([session, ...branchesOf(session)].flatMap(({ branchTurn }) => branchTurn ?? []));
  return [...turns]
    .sort((a, b) => a - b)
    .map((turn) => {
      const origin = originOf(session, turn);
      const attempts = [origin, ...branchesOf(origin, turn)].filter(maySee);
      return { turn, attempts: attempts.map((attempt) => attemptAt(attempt, turn, attempt === origin)) };
    })
    .filter(({ attempts }) => attempts.length > 1);
}

function attemptAt(session: Session, turn: number, original: boolean) {
  const log = readLog(session);
  const exchange = log.exchanges[turn - 1];
  return {
    sessionId: session.id,
    original,
    over: session.ending !== null,
    turns: session.turns,
    outcome: session.outcome,
    /** Absent while the trainee has not yet said anything in this try. */
    said: exchange && {
      line: exchange.line,
      utterance: exchange.reply.utterance,
      nonverbal: exchange.reply.nonverbal,
      effect: courseOf(log).effects[turn - 1],
    },
  };
}

export type Comparison = ReturnType<typeof comparisonsOf>[number];
