import type { z } from "zod";
import { sizeInTokens } from "../engines/recap.ts";
import type { Language } from "../language.ts";
import { readChoice } from "../model/choice.ts";
import { storedJudge } from "../model/judge.ts";
import { type Call, type Model, ratesByLevels } from "../model/model.ts";
import type { Reading } from "./findings.ts";
import { feedbackTexts } from "./prompts.ts";

/** The model that gives feedback, and how it is called. */
export interface Judge {
  model: Model;
  call: Call;
}

/** The spoken part of a session. */
export interface Dialogue {
  scene: { lang: Language };
  exchanges: { line: string; reply: { utterance: string } }[];
}

export const judgeIsEmbedded = (): boolean => !storedJudge() && readChoice().adapter === "embedded";

/** For the instructions, the client's file and the answer. */
const ROOM_BESIDE_TRANSCRIPT = 2000;

/** A small model tells kinds of line apart, but its own account of why is not worth reading. */
export const explains = ({ info }: Model): boolean => !ratesByLevels(info);

/** A session that does not fit is read a line at a time, so that no turn is left out. */
export function readingOf(log: Dialogue, model: Model): Reading {
  const fits = sizeInTokens(transcriptOf(log)) + ROOM_BESIDE_TRANSCRIPT <= model.info.contextTokens;
  return explains(model) && fits ? "whole" : "lines";
}

/** The question comes last, so that a provider reads the transcript once for all of them. */
export function askAboutSession<Value>(
  log: Dialogue,
  question: { ask: string; schema: z.ZodType<Value> },
  { model, call }: Judge,
): Promise<Value> {
  const content = `${transcriptOf(log)}\n\n${question.ask}`;
  const system = feedbackTexts(log.scene.lang).supervisor;
  return model.answer({ system, messages: [{ role: "user", content }], schema: question.schema }, call);
}

/** One line of JSON a turn, so that no words in it can pass for another turn or for the question. */
function transcriptOf({ exchanges }: Dialogue): string {
  return exchanges
    .map(({ line, reply }, index) =>
      JSON.stringify({ turn: index + 1, therapist: line, client: reply.utterance }),
    )
    .join("\n");
}
