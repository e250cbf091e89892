import { LRUCache } from "lru-cache";
import { z } from "zod";
import { Problem } from "../../problem.ts";
import { chatPrompt } from "../levels/question-prompt.ts";
import { ratingFrom } from "../levels/rating.ts";
import { FIRST_LEVEL, readingsOf } from "../levels/readings.ts";
import type { Call, Model, Prompt, RatingRequest } from "../model.ts";
import { paragraphs } from "../paragraphs.ts";
import type { Question } from "../scale.ts";
import type { Odds } from "./completion.ts";
import { noteField } from "./rating-form.ts";
import { materialOf } from "./rating-prompt.ts";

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

/** Ratings from a model that is too small to name a number: as on the embedded one, by the odds of each level's name. */
export function levelRater(
  firstToken: (prompt: Prompt, call: Call) => Promise<Odds>,
  answer: Model["answer"],
): Model["rate"] {
  // The critics and the debrief all ask the same of a line.
  const known = new LRUCache<string, Odds>({ max: 500 });

  async function ask(request: RatingRequest, question: Question, call: Call): Promise<number[]> {
    // Matching a line to descriptions is beyond such a model, and here no encoder stands in for it.
    if (question.byLikeness) return FIRST_LEVEL;
    const prompt = chatPrompt(request, question);
    const key = JSON.stringify(prompt);
    const odds = known.get(key) ?? (await firstToken(prompt, call));
    const probabilities = levelProbabilities(question, odds);
    known.set(key, odds);
    return probabilities;
  }

  return async (request, call) => {
    const readings = await readingsOf(request, (question, subject) =>
      ask({ ...request, subject }, question, call),
    );
    return ratingFrom(request, readings, call, (findings, notes, later) => {
      const verdict = `Verdict: ${findings.map(({ meaning }) => meaning).join("; ")}`;
      const led = notes.map(([name, note]) =>
        noteField([name, { ...note, lead: findings[0]?.leads?.[name] ?? note.lead }]),
      );
      return answer(
        {
          system: paragraphs(request.background, request.scale.task),
          messages: [{ role: "user", content: paragraphs(materialOf(request), verdict) }],
          schema: z.object(Object.fromEntries(led)),
        },
        later,
      );
    });
  };
}
