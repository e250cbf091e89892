import type { Language } from "../../language.ts";
import type { RatingRequest } from "../../model/model.ts";
import type { Exchange } from "../engine.ts";
import { moveScale } from "../moves.ts";
import { fill } from "../prompt-file.ts";
import { prompts } from "./prompt.ts";

const RAPPORT_TURNS = 4;
const EARLIER_TURNS = 3;

function reason(lang: Language) {
  return { reason: { ask: prompts({ lang }).reason, maxWords: 18, late: true } };
}

function clientSaid(lang: Language, exchanges: Exchange[]): string | undefined {
  const said = exchanges.map(({ reply }) => reply.utterance);
  return said.length > 0 ? fill(prompts({ lang }).said, { said }) : undefined;
}

/** Has enough trust grown over the last few turns for the client to tell more? */
export function opennessRequest(lang: Language, exchanges: Exchange[]): RatingRequest<"reason"> {
  const recent = exchanges.slice(-RAPPORT_TURNS);
  return {
    scale: moveScale(lang, "openness"),
    context: clientSaid(lang, recent),
    // One turn to a line, so that a turn with line breaks in it does not count several times.
    subject: recent.map(({ line }) => line.replace(/\s+/g, " ")).join("\n"),
    notes: reason(lang),
  };
}

/** Does the therapist's latest line lead the client inward? */
export function questionRequest(lang: Language, exchanges: Exchange[]): RatingRequest<"reason"> {
  return {
    scale: moveScale(lang, "question"),
    context: clientSaid(lang, exchanges.slice(-2, -1)),
    earlier: exchanges.slice(-1 - EARLIER_TURNS, -1).map(({ line }) => line),
    subject: exchanges.at(-1)?.line ?? "",
    notes: reason(lang),
  };
}
