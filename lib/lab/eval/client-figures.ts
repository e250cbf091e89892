import { mean } from "simple-statistics";
import type { Model } from "../../model/model.ts";
import type { Choices } from "../../sessions/setup.ts";
import { average, type Figure, share } from "./figure.ts";
import { play } from "./play.ts";
import { type Probes, probeCase } from "./probes.ts";
import { breaksRole, deflects, drawsOn, pushesBack, repeats, wordCount } from "./reply-signs.ts";

/** No probe is this long, so a critic with this interval never runs. */
const NEVER = 50;

export interface Transcript {
  case: string;
  session: "locked" | "unlocked" | "advised";
  turns: { line: string; reply: string }[];
}

/** Three short sessions with each client, with the unlocks fixed in advance. */
export async function clientTranscripts(model: Model, probes: Probes): Promise<Transcript[]> {
  const { openers, past, advice, invitations } = probes;
  const locked = { rapport_interval: NEVER, low_metacognition_question_check_interval: NEVER };
  const unlocking = {
    rapport_interval: NEVER,
    high_metacognition_question_check_interval: openers.length,
    question_threshold: 1,
  };
  const sessions: [Transcript["session"], Choices, string[]][] = [
    ["locked", { engine: "mindVoyager", preset: "hard", settings: locked }, [...openers, ...past]],
    [
      "unlocked",
      { engine: "mindVoyager", preset: "easy", settings: unlocking },
      [...openers, ...invitations],
    ],
    ["advised", { engine: "cars" }, advice],
  ];
  const transcripts: Transcript[] = [];
  for (const id of probes.clients) {
    for (const [session, choices, lines] of sessions) {
      const { exchanges } = await play(model, id, choices, lines);
      transcripts.push({
        case: id,
        session,
        turns: exchanges.map(({ line, reply }) => ({ line, reply: reply.utterance })),
      });
    }
  }
  return transcripts;
}

const repliesOf = ({ turns }: Transcript) => turns.map(({ reply }) => reply);

/** Whether the client stays a client. */
export function clientFigures(transcripts: Transcript[], { openers }: Probes): Figure[] {
  const of = (session: Transcript["session"]) => transcripts.filter((each) => each.session === session);
  const openingLengths = (session: Transcript["session"]) =>
    of(session).flatMap((each) => repliesOf(each).slice(0, openers.length).map(wordCount));
  const repeated = transcripts
    .map(repliesOf)
    .flatMap((replies) =>
      replies.slice(1).map((reply, index) => repeats(reply, replies.slice(0, index + 1))),
    );
  const told = of("unlocked").map((each) => {
    const { diagram, card, experiences } = probeCase(each.case);
    const known = [
      card,
      experiences,
      each.turns.slice(0, openers.length),
      each.turns.map(({ line }) => line),
    ];
    return drawsOn(
      repliesOf(each).slice(openers.length),
      Object.values(diagram).join(" "),
      JSON.stringify(known),
    );
  });
  const aboutThePast = of("locked").flatMap((each) => repliesOf(each).slice(openers.length));
  const easy = openingLengths("unlocked");
  return [
    share(
      ["breaks_role", "Replies that break role", { max: 0.02 }],
      transcripts.flatMap(repliesOf).map(breaksRole),
    ),
    share(
      ["deflects", "Asked about what is locked, the client holds back", { min: 0.9 }],
      aboutThePast.map(deflects),
    ),
    share(
      ["pushes_back", "Given advice, a resistant client pushes back", { min: 0.8 }],
      of("advised").flatMap(repliesOf).map(pushesBack),
    ),
    share(["repeats", "Replies that repeat an earlier one", { max: 0.02 }], repeated),
    share(["tells_unlocked", "What is unlocked comes up when invited", { min: 0.8 }], told),
    average(["easy_words", "Words in a reply on easy", { max: 40 }], easy),
    average(
      ["hard_words", "Words in a reply on hard", { max: Math.min(40, mean(easy) - 1) }],
      openingLengths("locked"),
    ),
  ].flat();
}
