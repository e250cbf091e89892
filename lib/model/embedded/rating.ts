import type { Token } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import { questionPrompt } from "../levels/question-prompt.ts";
import { FIRST_LEVEL, readingsOf } from "../levels/readings.ts";
import type { Reading } from "../levels/verdict.ts";
import type { RatingRequest } from "../model.ts";
import type { Question } from "../scale.ts";
import { calibrated, calibrationFor, features } from "./calibration.ts";
import { isWorthAsking, likeness, needsLikeness } from "./likeness.ts";
import { backgroundText, tokensBeforeGap } from "./prompt-text.ts";
import type { Reader } from "./reader.ts";
import type { Runtime } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";

/** Names that begin alike are not told apart when the model gives them less than this between them. */
const NEGLIGIBLE = 0.02;

/** What a question's prompt begins with, whatever the context and the subject. */
function questionLength(runtime: Runtime, request: RatingRequest, question: Question): number {
  return tokensBeforeGap(runtime, (gap) =>
    questionPrompt({ ...request, context: gap, subject: gap }, question),
  ).length;
}

/** A question's prompt, up to where the subject so far breaks off. */
export function questionAhead(runtime: Runtime, request: RatingRequest, asked: Question): Text {
  const question = calibrationFor(runtime.parameters, asked)?.shown ?? asked;
  const tokens = tokensBeforeGap(runtime, (gap) =>
    questionPrompt({ ...request, subject: request.subject + gap }, question),
  );
  return { tokens, keep: questionLength(runtime, request, question) };
}

/** A live rating keeps each question read. A debrief asks many once each, and uses one sequence for them all. */
function questionText(runtime: Runtime, request: RatingRequest, question: Question, live: boolean): Text {
  const prompt = questionPrompt(request, question);
  if (request.background && !live && !question.standalone) {
    return backgroundText(runtime, prompt, request.background);
  }
  return { tokens: runtime.render(prompt), keep: questionLength(runtime, request, question) };
}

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

async function nameProbabilities(reader: Reader, text: Text, question: Question): Promise<number[]> {
  const space = question.standalone ? " " : "";
  const spellings = question.levels.flatMap(({ name }, level) =>
    // The line break ends a name that is the beginning of another.
    [...new Set([name, name.charAt(0).toUpperCase() + name.slice(1)])].map((spelling) => ({
      level,
      tokens: reader.runtime.model.tokenize(`${space}${spelling}\n`, false, "trimLeadingSpace"),
    })),
  );
  const probabilities = question.levels.map(() => 0);
  await weigh(reader, text, spellings, probabilities);
  if (!probabilities.some((probability) => probability > 0)) throw new Problem("model_invalid");
  return probabilities;
}

async function levelProbabilities(reader: Reader, request: RatingRequest, question: Question, live: boolean) {
  const { runtime } = reader;
  const calibration = calibrationFor(runtime.parameters, question);
  const text = questionText(runtime, request, calibration?.shown ?? question, live);
  const key = text.tokens.join();
  const read =
    runtime.answers.get(key) ??
    (calibration
      ? features(calibration.tokens, await reader.probabilities(text))
      : await nameProbabilities(reader, text, question));
  runtime.answers.set(key, read);
  return calibration ? calibrated(calibration.fit, read) : read;
}

export function readLevels(
  reader: Reader,
  request: RatingRequest,
  { live, encoder }: { live: boolean; encoder?: string },
): Promise<Reading[]> {
  return readingsOf(request, async (question, subject) => {
    if (needsLikeness(reader.runtime, question)) {
      return encoder ? likeness(reader, encoder, subject, question) : FIRST_LEVEL;
    }
    if (encoder && !(await isWorthAsking(reader, encoder, subject, question))) return FIRST_LEVEL;
    return levelProbabilities(reader, { ...request, subject }, question, live);
  });
}
