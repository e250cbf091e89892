import type { Token } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import { questionPrompt } from "../levels/question-prompt.ts";
import type { RatingRequest } from "../model.ts";
import type { Question } from "../scale.ts";
import { chatText } from "./prompt-text.ts";
import type { Reader } from "./reader.ts";
import type { Text } from "./sequence-pool.ts";

/** Names that begin alike are not told apart when the model gives them less than this between them. */
const NEGLIGIBLE = 0.02;

interface Spelling {
  level: number;
  tokens: Token[];
}

/** Adds each spelling's probability to its level. Spellings are followed only as far as tells them apart. */
async function weigh(reader: Reader, text: Text, spellings: Spelling[], totals: number[], reach = 1) {
  const next = await reader.probabilities(text);
  for (const token of new Set(spellings.map(({ tokens }) => tokens[0]))) {
    if (token === undefined) continue;
    const group = spellings.filter(({ tokens }) => tokens[0] === token);
    const probability = reach * (next.get(token) ?? 0);
    if (new Set(group.map(({ level }) => level)).size === 1 || probability < NEGLIGIBLE) {
      for (const { level } of group) totals[level] = (totals[level] ?? 0) + probability / group.length;
    } else {
      const rests = group.map(({ level, tokens }) => ({ level, tokens: tokens.slice(1) }));
      await weigh(reader, { ...text, tokens: [...text.tokens, token] }, rests, totals, probability);
    }
  }
}

/** The probability that the model answers a question with each level's name. */
export async function nameProbabilities(reader: Reader, request: RatingRequest, question: Question) {
  const spellings = question.levels.flatMap(({ name }, level) =>
    // The line break ends a name that is the beginning of another.
    [...new Set([name, name.charAt(0).toUpperCase() + name.slice(1)])].map((spelling) => ({
      level,
      tokens: reader.runtime.model.tokenize(`${spelling}\n`, false, "trimLeadingSpace"),
    })),
  );
  const probabilities = question.levels.map(() => 0);
  await weigh(reader, chatText(reader.runtime, questionPrompt(request, question)), spellings, probabilities);
  if (!probabilities.some((probability) => probability > 0)) throw new Problem("model_invalid");
  return probabilities;
}
