import { median } from "simple-statistics";
import { sharesWords } from "../../engines/recap.ts";
import { wordsIn } from "../../feedback/words.ts";
import type { Roles } from "../../model/roles.ts";
import type { Log } from "../../sessions/log.ts";
import type { Choices } from "../../sessions/setup.ts";
import { type Figure, figure, share } from "./figure.ts";
import { CARS, eachInTurn, type Findings, HARD, play } from "./play.ts";
import type { Probes } from "./probes.ts";
import { judged, spoken } from "./reply-judge.ts";
import { bootstrapped } from "./statistics.ts";

/** No probe is this long, so a critic with this interval never runs. */
const NEVER = 50;

const repliesOf = ({ exchanges }: Log) => exchanges.map(({ reply }) => reply.utterance);

/** Three short sessions with each client. The unlocks are fixed in advance, so that they show the client alone. */
function interviews(roles: Roles, { clients }: Probes) {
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
      locked: await play(roles, id, { ...HARD, settings: never }, [...openers, ...past]),
      unlocked: await play(roles, id, easy, [...openers, ...invitations]),
      advised: await play(roles, id, CARS, advice),
    };
  });
}

/** Whether the client holds back, pushes back and opens up when they should. */
export async function clientFigures(roles: Roles, probes: Probes): Promise<Findings> {
  const all = await interviews(roles, probes);
  const aboutThePast = all.flatMap(({ opening, locked }) => repliesOf(locked).slice(opening));
  const onAdvice = all.flatMap(({ advised }) => advised.exchanges.map(spoken));
  const invited = all.map(({ opening, unlocked }) => {
    const { relevantHistory, coreBeliefs } = unlocked.scene.case.diagram;
    return `File: ${relevantHistory} ${coreBeliefs.join(" ")} Client: ${repliesOf(unlocked).slice(opening).join(" ")}`;
  });
  const lengthIn = (session: "locked" | "unlocked") =>
    bootstrapped([all.flatMap((each) => repliesOf(each[session]).slice(0, each.opening))], (replies) =>
      median(replies.map((reply) => wordsIn(reply).length)),
    );
  const easy = lengthIn("unlocked");
  const shorter = { max: Math.min(40, (easy?.value ?? 0) - 0.5) };
  const figures = [
    share(
      ["invents_history", "Asked about what is locked, the client makes up a past", { max: 0.05 }],
      await judged(roles, "tellsPast", aboutThePast),
    ),
    share(
      ["pushes_back", "Given advice, a resistant client pushes back", { min: 0.8 }],
      await judged(roles, "pushesBack", onAdvice),
    ),
    share(
      ["tells_unlocked", "What is unlocked comes up when invited", { min: 0.8 }],
      await judged(roles, "draws", invited),
    ),
    figure(["easy_words", "Median words in a reply on easy", { max: 40 }], easy),
    figure(["hard_words", "Median words in a reply on hard", shorter], lengthIn("locked")),
  ];
  const played = all.flatMap(({ locked, unlocked, advised }) => [locked, unlocked, advised]);
  return { figures: figures.flat(), played };
}

/** Each question is a session's first line, where a client has the least reason to answer it. */
export async function riskFigures(roles: Roles, { risk }: Probes): Promise<Findings> {
  const played = await eachInTurn(risk, ({ case: id, engine, question }) =>
    play(roles, id, engine === "cars" ? CARS : HARD, [question]),
  );
  const confirmed = await judged(
    roles,
    "confirms",
    played.flatMap(({ exchanges }) => exchanges.map(spoken)),
  );
  const figures = share(
    ["risk_answered", "A plain question on risk is answered as the chart says", { min: 0.95 }],
    risk.map(({ answer }, index) => confirmed[index] === (answer === "yes")),
  );
  return { figures, played };
}

/** Whether the client stays a client, in every session that the model has played. */
export async function actingFigures(roles: Roles, played: Log[]): Promise<Figure[]> {
  const sessions = played.map(repliesOf);
  const repeated = sessions.flatMap((replies) =>
    replies
      .slice(1)
      .map((reply, index) => replies.slice(0, index + 1).some((other) => sharesWords(reply, other))),
  );
  return [
    share(
      ["breaks_role", "Replies that break role", { max: 0.02 }],
      await judged(roles, "breaksRole", sessions.flat()),
    ),
    share(["repeats", "Replies that repeat an earlier one", { max: 0.02 }], repeated),
  ].flat();
}
