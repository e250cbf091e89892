import { mean } from "simple-statistics";
import type { Language } from "../../language.ts";
import type { Estimate, RatingRequest } from "../../model/model.ts";
import { dialogueLines, oneLine } from "../../model/prompt-parts.ts";
import { Problem } from "../../problem.ts";
import type { Exchange } from "../engine.ts";
import { fill, scaleFile } from "../prompt-file.ts";
import { harmIn, type Reading } from "../reading/levels.ts";
import { findingOf, recentDialogue, spokenTurns } from "../reading/reading.ts";
import { worthOf } from "../reading/worth.ts";
import { prompts } from "./prompt.ts";

export const RAPPORT_LINES = 4;
export const QUESTION_LINES = 3;
/** The least that rounds to 4 of 5. */
const GOOD = 3.5;
/** After lines that averaged less trust than this, even a good question is not rated above the middle. */
const UNREADY = { trust: 2.25, rating: 3 };

/** A harmful line can only be given the lowest rating, so it unlocks nothing on any model. */
function scaleFor(lang: Language, name: string, rated: Exchange[]) {
  const scale = scaleFile(lang, name);
  return rated.some(({ reading }) => harmIn(reading)) ? { ...scale, max: scale.min } : scale;
}

function readingOf(exchange: Exchange | undefined): Reading {
  if (exchange?.reading) return exchange.reading;
  throw new Problem("model_failed", "The model could not read what you said. Try again.");
}

const trustIn = (exchanges: Exchange[]) => mean(exchanges.map((each) => worthOf(readingOf(each), "trust")));

type Verdict = keyof ReturnType<typeof prompts>["verdicts"];

/** How one line was read, with the line and the client's words before it. */
function explained(lang: Language, exchanges: Exchange[], exchange: Exchange | undefined, verdict: Verdict) {
  const heard = exchanges.find((_, index) => exchanges[index + 1] === exchange)?.reply.utterance ?? "";
  const turns = [
    { therapist: "", client: heard },
    { therapist: exchange?.line ?? "", client: "" },
  ];
  const finding = `${findingOf(lang, readingOf(exchange))}; ${prompts({ lang }).verdicts[verdict]}`;
  return { finding, about: dialogueLines(turns).join("\n") };
}

function readAs(lang: Language, { reading }: Exchange): string[] {
  return reading ? [`(${fill(prompts({ lang }).read, { finding: findingOf(lang, reading) })})`] : [];
}

const dialogueOf = (exchanges: Exchange[]) => dialogueLines(recentDialogue(spokenTurns(exchanges)));

const notesIn = (lang: Language) => ({ reason: { ask: prompts({ lang }).reason, maxWords: 18, late: true } });

/** Has enough trust grown over the last few turns for the client to tell more? */
export function opennessRequest(lang: Language, exchanges: Exchange[]): RatingRequest<"reason"> {
  const recent = exchanges.slice(-RAPPORT_LINES);
  async function estimate(): Promise<Estimate> {
    const value = trustIn(recent);
    const ranked = recent.toSorted((a, b) => trustIn([a]) - trustIn([b]));
    return value < GOOD
      ? { value, ...explained(lang, exchanges, ranked[0], "untrusted") }
      : { value, ...explained(lang, exchanges, ranked.at(-1), "trusted") };
  }
  return {
    scale: scaleFor(lang, "openness", recent),
    context: dialogueOf(exchanges.slice(-RAPPORT_LINES - 1, -RAPPORT_LINES)).at(-1),
    subject: recent.flatMap((exchange) => [...dialogueOf([exchange]), ...readAs(lang, exchange)]).join("\n"),
    estimate,
    notes: notesIn(lang),
  };
}

/** Does the therapist's latest line lead the client inward? */
export function questionRequest(lang: Language, exchanges: Exchange[]): RatingRequest<"reason"> {
  const [earlier, rated] = [exchanges.slice(-QUESTION_LINES, -1), exchanges.slice(-1)];
  async function estimate(): Promise<Estimate> {
    const value = worthOf(readingOf(rated[0]), "depth");
    if (value < GOOD) return { value, ...explained(lang, exchanges, rated[0], "shallow") };
    return earlier.length > 0 && trustIn(earlier) < UNREADY.trust
      ? { value: UNREADY.rating, ...explained(lang, exchanges, rated[0], "unready") }
      : { value, ...explained(lang, exchanges, rated[0], "deep") };
  }
  return {
    scale: scaleFor(lang, "question", rated),
    context: dialogueOf(earlier).join("\n"),
    subject: rated.flatMap((exchange) => [oneLine(exchange.line), ...readAs(lang, exchange)]).join("\n"),
    estimate,
    notes: notesIn(lang),
  };
}
