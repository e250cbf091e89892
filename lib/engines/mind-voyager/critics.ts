import type { Language } from "../../language.ts";
import type { RatingRequest } from "../../model/model.ts";
import type { Exchange } from "../engine.ts";
import { commonPrompts } from "../history.ts";
import { scaleFile } from "../prompt-file.ts";
import { prompts } from "./prompt.ts";

const RAPPORT_TURNS = 4;

function reason(lang: Language) {
  return { reason: { ask: prompts({ lang }).reason, maxWords: 18, late: true } };
}

/** Has enough trust grown over the last few turns for the client to tell more? */
export function opennessRequest(lang: Language, exchanges: Exchange[]): RatingRequest<"reason"> {
  const { therapist, client } = commonPrompts({ lang });
  const subject = exchanges
    .slice(-RAPPORT_TURNS)
    .map(({ line, reply }) => `${therapist}: ${line}\n${client}: ${reply.utterance}`)
    .join("\n");
  return { scale: scaleFile(lang, "openness"), subject, notes: reason(lang) };
}

/** Does the therapist's latest line lead the client inward? */
export function questionRequest(lang: Language, exchanges: Exchange[]): RatingRequest<"reason"> {
  return {
    scale: scaleFile(lang, "question"),
    context: exchanges.at(-2)?.reply.utterance,
    subject: exchanges.at(-1)?.line ?? "",
    notes: reason(lang),
  };
}
