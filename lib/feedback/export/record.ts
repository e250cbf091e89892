import { readLog, type Session } from "../../sessions/store.ts";
import { briefOf, viewOf } from "../../sessions/view.ts";
import { type DebriefData, loadDebrief } from "../debrief.ts";
import { ELEMENTS } from "../formulation/elements.ts";
import { readHints } from "../hints.ts";
import { readStanding } from "../store.ts";

/** What an exported session holds. docs/debrief.md describes it. */
export function recordOf(session: Session, answers: boolean) {
  const log = readLog(session);
  const { name, engineTitle, referral } = briefOf(log);
  const { turns, open } = viewOf(log, "dialogue");
  const debrief = answers ? loadDebrief(session) : undefined;
  const hints = new Map(readHints(session.id).map(({ turn, text }) => [turn, text]));
  return {
    version: 1,
    id: session.id,
    client: name,
    referral,
    engine: session.engine,
    engineTitle,
    preset: session.preset,
    mode: session.mode,
    lang: log.scene.lang,
    model: session.model,
    startedAt: session.createdAt.toISOString(),
    ending: session.ending,
    branchTurn: session.branchTurn,
    outcome: debrief && session.outcome,
    turns: turns.map(({ number, line, utterance, nonverbal }, index) => ({
      number,
      hint: hints.get(number),
      therapist: line,
      client: utterance,
      nonverbal,
      code: debrief?.feedback.codes.found[number],
      reading: debrief?.readings[index],
      effect: debrief?.course.effects[index],
    })),
    unanswered: open?.text,
    debrief: debrief && debriefRecord(debrief),
  };
}

export type SessionRecord = ReturnType<typeof recordOf>;

function debriefRecord({ sessionId, feedback, keyMoments, talkShare, ...debrief }: DebriefData) {
  return {
    status: feedback.status,
    tooShort: feedback.tooShort,
    models: feedback.models,
    keyMoments,
    talkShare,
    tally: feedback.tally,
    coaching: feedback.coaching.found.all,
    formulation: ELEMENTS.map(({ key, title }) => ({
      element: key,
      title,
      truth: debrief.truths[key].texts,
      entry: debrief.formulation?.[key],
      finding: feedback.formulation.found[key],
    })),
    rubric: debrief.rubric.map(({ id, title }) => ({ item: id, title, finding: feedback.rubric.found[id] })),
    total: readStanding(sessionId)?.total ?? null,
  };
}
