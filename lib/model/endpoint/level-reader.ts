import { z } from "zod";
import { Problem } from "../../problem.ts";
import { questionPrompt } from "../levels/question-prompt.ts";
import type { LevelReader } from "../levels/rating.ts";
import type { Call, Model, Prompt, RatingRequest } from "../model.ts";
import type { Question } from "../scale.ts";
import type { Odds } from "./completion.ts";
import { noteField } from "./rating-form.ts";

/** A first token counts for every level whose name begins with it, in equal parts. */
function levelProbabilities({ levels }: Question, odds: Odds): number[] {
  const totals = levels.map(() => 0);
  for (const { token, logprob } of odds) {
    const start = token.trim().toLowerCase();
    const named = levels.flatMap(({ name }, level) =>
      start && name.toLowerCase().startsWith(start) ? level : [],
    );
    for (const level of named) totals[level] = (totals[level] ?? 0) + Math.exp(logprob) / named.length;
  }
  if (!totals.some((total) => total > 0)) throw new Problem("model_invalid");
  return totals;
}

/** Reads a small model at an endpoint as the embedded one is read: by the odds of each level's name. */
export function levelReader(
  request: RatingRequest,
  firstToken: (prompt: Prompt, call: Call) => Promise<Odds>,
  answer: Model["answer"],
): LevelReader {
  return {
    probabilities: async (question, call) =>
      levelProbabilities(question, await firstToken(questionPrompt(request, question), call)),
    writeNotes: ({ prompt, notes }, call) =>
      answer({ ...prompt, schema: z.object(Object.fromEntries(notes.map(noteField))) }, call),
  };
}
