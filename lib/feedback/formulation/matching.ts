import { sum } from "simple-statistics";
import type { Truth } from "../../engines/insight.ts";
import { fill, scaleFile } from "../../engines/prompt-file.ts";
import { sentencesOf } from "../../engines/recap.ts";
import type { Language } from "../../language.ts";
import type { Log } from "../../sessions/log.ts";
import type { Findings, Match } from "../findings.ts";
import { feedbackTexts } from "../prompts.ts";
import type { Judge } from "../transcript.ts";
import { wordsIn } from "../words.ts";

/** In the order of their values on the scale. */
const MATCHES: Match[] = ["missed", "partly", "matched"];
const CLOSEST = 4;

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

async function compareNote(lang: Language, box: Box, entry: string, { reviewer, call }: Judge) {
  const notes = { reason: { ask: feedbackTexts(lang).formulation.ask, maxWords: 25 } };
  const rating = await reviewer.rate({ ...matchRequest(lang, box, entry), notes }, call);
  return { match: matchOf(rating), reason: (await rating.allNotes()).reason };
}

export async function matchNote(lang: Language, box: Box, entry: string, { reviewer, call }: Judge) {
  return matchOf(await reviewer.rate(matchRequest(lang, box, entry), call));
}

/** Where nothing is locked, an answer was revealed if the client put it into words, at least in part. */
async function wasSaid(log: Log, box: Box, judge: Judge): Promise<boolean> {
  const said = log.exchanges.map(({ reply }) => reply.utterance);
  const words = closestSentences(said, box.texts.join(" "));
  return words !== "" && (await matchNote(log.scene.lang, box, words, judge)) !== "missed";
}

function matchRequest(lang: Language, box: Box, entry: string) {
  const subject = fill(feedbackTexts(lang).formulation.pair, { truth: box.texts.join(" "), entry });
  return { scale: scaleFile(lang, "match"), context: box.title, subject };
}

const matchOf = ({ value }: { value: number }): Match => MATCHES[value] ?? "missed";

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
