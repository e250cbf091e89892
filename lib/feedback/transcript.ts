import type { Reading } from "../engines/reading/levels.ts";
import { findingOf } from "../engines/reading/reading.ts";
import { sizeInTokens } from "../engines/recap.ts";
import type { Language } from "../language.ts";
import type { AnswerRequest, Call, ModelInfo, SpokenTurn } from "../model/model.ts";
import { paragraphs } from "../model/prompt-parts.ts";
import type { Reviewer } from "../model/roles.ts";
import { Problem } from "../problem.ts";
import type { Coverage } from "./findings.ts";
import { feedbackTexts } from "./prompts.ts";

/** The model that gives feedback, and how it is called. */
export interface Judge {
  reviewer: Reviewer;
  call: Call;
}

export interface ReadTurn extends SpokenTurn {
  turn: number;
  reading: Reading;
}

/** The turns of a session that a reviewer is shown. */
export interface Transcript {
  lang: Language;
  turns: ReadTurn[];
  coverage: Coverage;
}

/** For the instructions, the client's file and the answer. */
const ROOM_BESIDE_TRANSCRIPT = 2000;

/** What a turn has to teach: its harm, or else its poor fit, or else its kind. */
export function lessonOf({ reading: { harm, fit, kind } }: ReadTurn): string {
  if (harm !== "none") return harm;
  return fit === "follows" ? kind : fit;
}

/** One line of JSON a turn, so that no words in it can pass for another turn or for the question. */
function jsonOf(lang: Language, { turn, therapist, client, reading }: ReadTurn): string {
  return JSON.stringify({ turn, therapist, note: findingOf(lang, reading), client });
}

/** The whole session if it fits the context. Otherwise the turns that show the most, with every sort of line. */
export function transcriptOf(
  lang: Language,
  turns: ReadTurn[],
  { contextTokens }: Pick<ModelInfo, "contextTokens">,
): Transcript {
  let room = contextTokens - Math.min(ROOM_BESIDE_TRANSCRIPT, contextTokens / 2);
  const shown = byInterest(turns).filter((turn) => {
    const size = sizeInTokens(jsonOf(lang, turn));
    if (size > room) return false;
    room -= size;
    return true;
  });
  if (shown.length === 0) throw new Problem("model_context");
  const coverage = shown.length === turns.length ? "whole" : "excerpt";
  return { lang, turns: shown.sort((a, b) => a.turn - b.turn), coverage };
}

/** The opening, the close and any harm. Then the first of each sort of line, the second of each, and so on. */
function byInterest(turns: ReadTurn[]): ReadTurn[] {
  const seen = new Map<string, number>();
  return turns
    .map((turn, index) => {
      const nth = (seen.get(lessonOf(turn)) ?? 0) + 1;
      seen.set(lessonOf(turn), nth);
      const always = index === 0 || index === turns.length - 1 || turn.reading.harm !== "none";
      return { turn, rank: always ? 0 : nth };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ turn }) => turn);
}

/** The question comes last, so that a model reads the transcript once for all of them. */
export function askAboutSession<Value>(
  { lang, turns, coverage }: Transcript,
  { ask, ...answer }: { ask: string } & Pick<AnswerRequest<Value>, "schema" | "estimate">,
  { reviewer, call }: Judge,
): Promise<Value> {
  const { supervisor, excerpt } = feedbackTexts(lang);
  const lines = turns.map((turn) => jsonOf(lang, turn)).join("\n");
  const content = paragraphs(lines, coverage === "excerpt" ? excerpt : undefined, ask);
  return reviewer.answer({ system: supervisor, messages: [{ role: "user", content }], ...answer }, call);
}
