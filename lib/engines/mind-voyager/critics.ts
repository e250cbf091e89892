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
/** After lines that averaged less trust than this, even a good question is not rated above the middle. */
const UNREADY = { trust: 2.25, rating: 3 };

/** A harmful line can only be given the lowest rating, so it unlocks nothing on any model. */
function scaleFor(lang: Language, name: string, rated: Exchange[]) {
  const scale = scaleFile(lang, name);
  return rated.some(({ reading }) => harmIn(reading)) ? { ...scale, max: scale.min } : scale;
}

function readingsOf(exchanges: Exchange[]): Reading[] {
  return exchanges.map(({ reading }) => {
    if (reading) return reading;
    throw new Problem("model_failed", "The model could not read what you said. Try again.");
  });
}

const trustIn = (readings: Reading[]) => mean(readings.map((reading) => worthOf(reading, "trust")));

function readAs(lang: Language, { reading }: Exchange): string[] {
  return reading ? [`(${fill(prompts({ lang }).read, { finding: findingOf(lang, reading) })})`] : [];
}

const dialogueOf = (exchanges: Exchange[]) => dialogueLines(recentDialogue(spokenTurns(exchanges)));

const notesIn = (lang: Language) => ({ reason: { ask: prompts({ lang }).reason, maxWords: 18, late: true } });

/** Has enough trust grown over the last few turns for the client to tell more? */
export function opennessRequest(lang: Language, exchanges: Exchange[]): RatingRequest<"reason"> {
  const recent = exchanges.slice(-RAPPORT_LINES);
  async function estimate(): Promise<Estimate> {
    const readings = readingsOf(recent);
    const value = trustIn(readings);
    const ranked = readings.toSorted((a, b) => worthOf(a, "trust") - worthOf(b, "trust"));
    const telling = (value < 3.5 ? ranked.slice(0, 1) : ranked.slice(-1)).map((each) =>
      findingOf(lang, each),
    );
    return { value, finding: telling.join() };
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
    const readings = readingsOf(rated);
    const value = mean(readings.map((reading) => worthOf(reading, "depth")));
    const unready =
      value > UNREADY.rating && earlier.length > 0 && trustIn(readingsOf(earlier)) < UNREADY.trust;
    return unready
      ? { value: UNREADY.rating, finding: prompts({ lang }).unready }
      : { value, finding: readings.map((reading) => findingOf(lang, reading)).join() };
  }
  return {
    scale: scaleFor(lang, "question", rated),
    context: dialogueOf(earlier).join("\n"),
    subject: rated.flatMap((exchange) => [oneLine(exchange.line), ...readAs(lang, exchange)]).join("\n"),
    estimate,
    notes: notesIn(lang),
  };
}
