import { sum } from "simple-statistics";
import type { Truth } from "../../engines/insight.ts";
import { fill, scaleFile } from "../../engines/prompt-file.ts";
import { sentencesOf } from "../../engines/recap.ts";
import type { Language } from "../../language.ts";
import type { Note } from "../../model/model.ts";
import type { Log } from "../../sessions/log.ts";
import type { Findings, Match } from "../findings.ts";
import { explains, type Judge, readingOf } from "../judge.ts";
import { feedbackTexts } from "../prompts.ts";
import { wordsIn } from "../words.ts";

/** In the order of their values on the scale. */
const MATCHES: Match[] = ["missed", "partly", "matched"];
const CLOSEST = 2;

type Notes = Record<string, Note>;

/** One box of the client's own diagram. */
interface Box extends Truth {
  title: string;
}

/** Judges one box of a formulation on its meaning, and says whether the session had revealed the answer. */
export async function judgeBox(
  log: Log,
  box: Box,
  note: string | undefined,
  judge: Judge,
): Promise<Findings["formulation"]> {
  const { lang } = log.scene;
  const entry = note?.trim();
  const blank = { match: "missed", reason: feedbackTexts(lang).formulation.blank } as const;
  const [verdict, revealed] = await Promise.all([
    entry ? compareNote(lang, box, entry, judge) : blank,
    box.revealed ?? wasSaid(log, box, judge),
  ]);
  return { ...verdict, revealed };
}

export async function compareNote(lang: Language, box: Box, entry: string, judge: Judge) {
  const texts = feedbackTexts(lang).formulation;
  const notes: Notes = explains(judge.model) ? { reason: { ask: texts.ask, maxWords: 25 } } : {};
  const { match, reason } = await rateMatch(lang, box, entry, judge, notes);
  return { match, reason: reason || texts[match] };
}

/** Where nothing is locked, an answer was revealed if the client put it into words, at least in part. */
async function wasSaid(log: Log, box: Box, judge: Judge): Promise<boolean> {
  const said = log.exchanges.map(({ reply }) => reply.utterance);
  const whole = readingOf(log, judge.model) === "whole";
  const words = whole ? said.join(" ") : closestSentences(said, box.texts.join(" "));
  return words !== "" && (await rateMatch(log.scene.lang, box, words, judge)).match !== "missed";
}

async function rateMatch(lang: Language, box: Box, entry: string, { model, call }: Judge, notes: Notes = {}) {
  const subject = fill(feedbackTexts(lang).formulation.pair, { truth: box.texts.join(" "), entry });
  const rating = await model.rate(
    { scale: scaleFile(lang, "match"), context: box.title, subject, notes },
    call,
  );
  return { match: MATCHES[rating.value] ?? "missed", reason: rating.notes.reason };
}

/** The sentences that share the most with a text. A long word counts for more, being rarer. */
function closestSentences(utterances: string[], text: string): string {
  const vocabulary = (words: string) => new Set(wordsIn(words).map(({ word }) => word));
  const sought = vocabulary(text);
  return utterances
    .flatMap(sentencesOf)
    .map((sentence) => {
      const common = [...vocabulary(sentence)].filter((word) => sought.has(word));
      return { sentence, overlap: sum(common.map((word) => word.length ** 2)) };
    })
    .sort((a, b) => b.overlap - a.overlap)
    .slice(0, CLOSEST)
    .map(({ sentence }) => sentence)
    .join(" ");
}
