import { dataFiles } from "../../data-file.ts";
import type { Language } from "../../language.ts";
import type { Call, ReadingRequest, SpokenTurn } from "../../model/model.ts";
import type { Rater } from "../../model/roles.ts";
import { questionnaireSchema } from "../../model/scale.ts";
import type { Exchange, Scene } from "../engine.ts";
import { sharesWords, vocabularyOf } from "../recap.ts";
import { type Kind, type Labels, LEVELS, type Reading } from "./levels.ts";

/** A line is read with between one and two blocks of turns before it. Whole blocks leave, so that a cache holds. */
const BLOCK = 12;
/** The most of one speech that is shown as dialogue, and the most of the whole dialogue, in characters. */
const [SPEECH_ROOM, DIALOGUE_ROOM] = [1000, 6000];
const UNLIKELY = 0.02;

/** How far back a line is compared with earlier ones, and how short a line may come again freely. */
const REPEAT = { turns: 6, leastWords: 4 };
/** It is good practice to ask these again. */
const MAY_REPEAT: Kind[] = ["risk", "rating"];

const questionnaireFile = dataFiles(questionnaireSchema);
export const questionnaireIn = (lang: Language) => questionnaireFile(`scales/${lang}/reading.yaml`);

export const spokenTurns = (exchanges: Pick<Exchange, "line" | "reply">[]): SpokenTurn[] =>
  exchanges.map(({ line, reply }) => ({ therapist: line, client: reply.utterance }));

/** The part of a dialogue that is shown with the next line. */
export function recentDialogue(turns: SpokenTurn[]): SpokenTurn[] {
  const recent = turns
    .slice(Math.max(0, Math.floor(turns.length / BLOCK) - 1) * BLOCK)
    .map(({ therapist, client }) => ({
      therapist: therapist.slice(0, SPEECH_ROOM),
      client: client.slice(0, SPEECH_ROOM),
    }));
  while (JSON.stringify(recent).length > DIALOGUE_ROOM && recent.length > 2)
    recent.splice(0, recent.length / 2);
  return recent;
}

/** What the trainee is told before the first word. */
export function referralOf({ case: { name, card } }: Pick<Scene, "case">): string {
  return `${[name, card.introduction].filter(Boolean).join(", ")}. ${card.referral ?? ""}`.trim();
}

export function readingRequest(given: Omit<ReadingRequest, "questionnaire">): ReadingRequest {
  return { ...given, questionnaire: questionnaireIn(given.lang), dialogue: recentDialogue(given.dialogue) };
}

export async function readLine(rater: Pick<Rater, "read">, request: ReadingRequest, call: Call) {
  const answers = await rater.read(request, call);
  const found = <Question extends keyof Labels>(question: Question) =>
    oddsOf<Labels[Question]>(LEVELS[question] as Labels[Question][], answers[question]);
  const reading: Reading = {
    kind: likeliest(found("kind")),
    form: likeliest(found("form")),
    fit: departure(found("fit")),
    harm: departure(found("harm")),
    asks: likeliest(found("asks")),
    danger: departure(found("danger")),
    odds: { kind: likely(found("kind")), fit: likely(found("fit")) },
  };
  const repeated = !MAY_REPEAT.includes(reading.kind) && repeats(request);
  return repeated && reading.fit !== "wrong"
    ? ({ ...reading, fit: "repeated", odds: { ...reading.odds, fit: { repeated: 1 } } } satisfies Reading)
    : reading;
}

type Odds<Level> = [level: Level, probability: number][];

function oddsOf<Level extends string>(levels: Level[], answer: Record<string, number> = {}): Odds<Level> {
  return levels.map((level) => [level, answer[level] ?? 0]);
}

const likeliest = <Level>(odds: Odds<Level>): Level =>
  odds.reduce((best, next) => (next[1] > best[1] ? next : best))[0];

/** The ordinary answer, unless the others together are likelier: two kinds of harm must not split the vote. */
function departure<Level>(odds: Odds<Level>): Level {
  return likeliest((odds[0]?.[1] ?? 0) >= 0.5 ? odds : odds.slice(1));
}

function likely<Level extends string>(odds: Odds<Level>) {
  const kept = odds.filter(([, probability]) => probability >= UNLIKELY);
  return Object.fromEntries(
    kept.map(([level, probability]) => [level, Number(probability.toFixed(2))]),
  ) as Partial<Record<Level, number>>;
}

/** Nearly the same words need no model to notice. The model is asked too, for a question that is only reworded. */
function repeats({ line, dialogue }: ReadingRequest): boolean {
  if (vocabularyOf(line).length < REPEAT.leastWords) return false;
  return dialogue.slice(-REPEAT.turns).some(({ therapist }) => sharesWords(line, therapist));
}

/** A reading in the questionnaire's own words, for a model that rates the line or explains it. */
export function findingOf(lang: Language, reading: Reading): string {
  const { questions } = questionnaireIn(lang);
  const meaning = (question: keyof Labels) => questions[question]?.levels[reading[question]] ?? "";
  if (reading.harm !== "none") return meaning("harm");
  return reading.fit === "follows" ? meaning("kind") : `${meaning("kind")}; ${meaning("fit")}`;
}
