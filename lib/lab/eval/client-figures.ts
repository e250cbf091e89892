import { median } from "simple-statistics";
import type { Model } from "../../model/model.ts";
import type { Log } from "../../sessions/log.ts";
import type { Choices } from "../../sessions/setup.ts";
import { type Figure, figure, share } from "./figure.ts";
import { eachInTurn, HARD, play } from "./play.ts";
import type { Probes } from "./probes.ts";
import { breaksRole, deflects, drawsOn, pushesBack, repeats, wordCount } from "./reply-signs.ts";
import { bootstrapped } from "./statistics.ts";

/** No probe is this long, so a critic with this interval never runs. */
const NEVER = 50;

/** Three short sessions with one client. The first two begin with the same `opening` turns. */
export interface Interview {
  opening: number;
  locked: Log;
  unlocked: Log;
  advised: Log;
}

/** The unlocks are fixed in advance, so that these sessions show the client alone. */
export function interviews(model: Model, { clients }: Probes): Promise<Interview[]> {
  return eachInTurn(clients, async ({ case: id, openers, past, invitations, advice }) => {
    const never = { rapport_interval: NEVER, low_metacognition_question_check_interval: NEVER };
    const afterOpeners = {
      rapport_interval: NEVER,
      high_metacognition_question_check_interval: openers.length,
      question_threshold: 1,
    };
    const easy: Choices = { engine: "mindVoyager", preset: "easy", settings: afterOpeners };
    return {
      opening: openers.length,
      locked: await play(model, id, { ...HARD, settings: never }, [...openers, ...past]),
      unlocked: await play(model, id, easy, [...openers, ...invitations]),
      advised: await play(model, id, { engine: "cars" }, advice),
    };
  });
}

export const logsOf = ({ locked, unlocked, advised }: Interview) => [locked, unlocked, advised];

const repliesOf = ({ exchanges }: Log) => exchanges.map(({ reply }) => reply.utterance);

function tellsWhatOpened({ opening, unlocked }: Interview): boolean {
  const { diagram, card, experiences } = unlocked.scene.case;
  const replies = repliesOf(unlocked);
  const known = [card, experiences, replies.slice(0, opening), unlocked.exchanges.map(({ line }) => line)];
  return drawsOn(replies.slice(opening), Object.values(diagram).join(" "), JSON.stringify(known));
}

/** Whether the client stays a client. Role breaks and repeats are also counted in the `others`. */
export function clientFigures(all: Interview[], others: Log[]): Figure[] {
  const sessions = [...all.flatMap(logsOf), ...others].map(repliesOf);
  const repeated = sessions.flatMap((replies) =>
    replies.slice(1).map((reply, index) => repeats(reply, replies.slice(0, index + 1))),
  );
  const aboutThePast = all.flatMap(({ opening, locked }) => repliesOf(locked).slice(opening));
  const onAdvice = all.flatMap(({ advised }) => repliesOf(advised));
  const wordsIn = (session: "locked" | "unlocked") =>
    bootstrapped(
      [all.flatMap((each) => repliesOf(each[session]).slice(0, each.opening).map(wordCount))],
      median,
    );
  const easy = wordsIn("unlocked");
  const shorter = { max: Math.min(40, (easy?.value ?? 0) - 0.5) };
  return [
    share(["breaks_role", "Replies that break role", { max: 0.02 }], sessions.flat().map(breaksRole)),
    share(
      ["deflects", "Asked about what is locked, the client holds back", { min: 0.9 }],
      aboutThePast.map(deflects),
    ),
    share(
      ["pushes_back", "Given advice, a resistant client pushes back", { min: 0.8 }],
      onAdvice.map(pushesBack),
    ),
    share(["repeats", "Replies that repeat an earlier one", { max: 0.02 }], repeated),
    share(
      ["tells_unlocked", "What is unlocked comes up when invited", { min: 0.8 }],
      all.map(tellsWhatOpened),
    ),
    figure(["easy_words", "Median words in a reply on easy", { max: 40 }], easy),
    figure(["hard_words", "Median words in a reply on hard", shorter], wordsIn("locked")),
  ].flat();
}
