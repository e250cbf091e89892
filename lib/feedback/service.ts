import pLimit, { type LimitFunction } from "p-limit";
import { Problem, toFailure } from "../problem.ts";
import { conversationOf, onSessionOver } from "../sessions/live.ts";
import { findSession, type Session } from "../sessions/store.ts";
import { shared } from "../shared.ts";
import { type Scores, totalOf } from "./rubric/items.ts";
import { FeedbackRun } from "./run.ts";
import { forgetFailures, hasFailures, readJudgements, saveStanding, unfinishedFeedback } from "./store.ts";

/** For each session with work under way, the line in which its runs wait for each other. */
const lines = () => shared("feedback-runs", () => new Map<string, LimitFunction>());

export function startFeedbackService(): void {
  const start = (sessionId: string) => {
    const session = findSession(sessionId);
    if (session) void startFeedback(session);
  };
  onSessionOver(start);
  for (const sessionId of unfinishedFeedback()) start(sessionId);
}

/** Starts whatever feedback a finished session still lacks. The promise never rejects, and need not be awaited. */
export function startFeedback(session: Session): Promise<void> {
  if (!session.ending) throw new Problem("conflict", "This session is not over yet.");
  saveStanding({ sessionId: session.id, status: "running" });
  return enqueue(session.id, async (current, isLast) => {
    // A trainee can be quicker than the last turn's ratings, which decide what was revealed.
    if (current.origin === "practice") await conversationOf(current).rated();
    await new FeedbackRun(current).all();
    if (isLast() && findSession(session.id)) conclude(session.id);
  });
}

/** Asks again for every part that failed. */
export function retryFeedback(session: Session): Promise<void> {
  forgetFailures(session.id);
  return startFeedback(session);
}

async function enqueue(sessionId: string, work: (session: Session, isLast: () => boolean) => Promise<void>) {
  const inLine = lines().get(sessionId) ?? pLimit(1);
  lines().set(sessionId, inLine);
  const isLast = () => inLine.pendingCount === 0;
  await inLine(async () => {
    try {
      const session = findSession(sessionId);
      if (session) await work(session, isLast);
    } catch (error) {
      // Only storing can fail here. The session stays marked as running, so the next start picks it up.
      console.error(`Feedback broke off: ${toFailure(error).message}`);
    }
    if (isLast()) lines().delete(sessionId);
  });
}

function conclude(sessionId: string): void {
  const scores: Scores = Object.fromEntries(
    [...readJudgements(sessionId, "rubric")].flatMap(([item, { finding }]) =>
      finding ? [[item, finding.score]] : [],
    ),
  );
  const status = hasFailures(sessionId) ? "incomplete" : "ready";
  saveStanding({ sessionId, status, scores, total: totalOf(scores) });
}
