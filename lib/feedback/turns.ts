import { z } from "zod";
import { moveScale } from "../engines/moves.ts";
import { fill, scaleFile } from "../engines/prompt-file.ts";
import type { Language } from "../language.ts";
import type { Scale } from "../model/scale.ts";
import { CODES, type Code } from "./codes.ts";
import { type Craft, mannerSchema, taskSchema } from "./findings.ts";
import type { Dialogue, Judge } from "./judge.ts";
import { feedbackTexts } from "./prompts.ts";

/** A therapist's line, with what the client had just said. */
export interface Line {
  lang: Language;
  text: string;
  heard?: string;
}

export function linesOf({ scene, exchanges }: Dialogue): Line[] {
  return exchanges.map(({ line }, index) => ({
    lang: scene.lang,
    text: line,
    heard: exchanges[index - 1]?.reply.utterance,
  }));
}

/** A turn, with how skilful its line was. */
export type RatedTurn = Line & Craft & { turn: number; code?: Code };

function rate(scale: Scale, { lang, text, heard }: Line, { model, call }: Judge) {
  const context = heard && fill(feedbackTexts(lang).context, { heard });
  return model.rate({ scale, context, subject: text }, call);
}

export async function codeLine(line: Line, judge: Judge): Promise<Code> {
  const { labels } = await rate(scaleFile(line.lang, "turn-code"), line, judge);
  return z.enum(CODES).parse(labels.code);
}

export async function rateCraft(line: Line, judge: Judge): Promise<Craft> {
  const craft = moveScale(line.lang, "craft");
  const questions = [...craft.questions, ...scaleFile(line.lang, "task").questions];
  const { value, labels } = await rate({ ...craft, questions }, line, judge);
  return { rating: value, manner: mannerSchema.parse(labels.manner), task: taskSchema.parse(labels.task) };
}
