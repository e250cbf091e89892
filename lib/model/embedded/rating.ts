import type { Token } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import type { RatingRequest } from "../model.ts";
import type { Question } from "../scale.ts";
import { calibrated, calibrationsFor } from "./calibration.ts";
import { likeness, needsLikeness } from "./likeness.ts";
import { backgroundText, tokensBeforeGap } from "./prompt-text.ts";
import { questionPrompt } from "./rating-prompt.ts";
import type { Reader } from "./reader.ts";
import type { Runtime } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";
import { applies, averaged, type Reading } from "./verdict.ts";

/** Names that begin alike are not told apart when the model gives them less than this between them. */
const NEGLIGIBLE = 0.02;
/** Of a subject with more lines than this, only the last are read. */
const MAX_LINES = 12;
const FIRST_LEVEL = [1];

/** What a question's prompt begins with, whatever the context and the subject. */
function questionLength(runtime: Runtime, request: RatingRequest, question: Question): number {
  return tokensBeforeGap(runtime, (gap) =>
    questionPrompt({ ...request, context: gap, subject: gap }, question),
  ).length;
}

/** A question's prompt, up to where the subject so far breaks off. */
export function questionAhead(runtime: Runtime, request: RatingRequest, question: Question): Text {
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

async function levelProbabilities(reader: Reader, text: Text, question: Question): Promise<number[]> {
  const { model } = reader.runtime;
  const fit = calibrationsFor(question).find(
    ({ parameters }) => parameters === model.fileInsights.totalParameters,
  );
  if (fit) return calibrated(fit, await reader.probabilities(text));

  const space = question.standalone ? " " : "";
  const spellings = question.levels.flatMap(({ name }, level) =>
    // The line break ends a name that is the beginning of another.
    [...new Set([name, name.charAt(0).toUpperCase() + name.slice(1)])].map((spelling) => ({
      level,
      tokens: model.tokenize(`${space}${spelling}\n`, false, "trimLeadingSpace"),
    })),
  );
  const probabilities = question.levels.map(() => 0);
  await weigh(reader, text, spellings, probabilities);
  if (!probabilities.some((probability) => probability > 0)) throw new Problem("model_invalid");
  return probabilities;
}

async function read(reader: Reader, request: RatingRequest, question: Question, live: boolean) {
  const { runtime } = reader;
  const own = question.eachLine ? request.subject.split("\n") : [request.subject];
  const lines = (question.ofEarlier ? (request.earlier ?? []) : own).slice(-MAX_LINES);
  if (lines.length === 0) return FIRST_LEVEL;
  const answers: number[][] = [];
  for (const subject of lines) {
    const text = questionText(runtime, { ...request, subject }, question, live);
    const key = text.tokens.join();
    const answer = runtime.answers.get(key) ?? (await levelProbabilities(reader, text, question));
    runtime.answers.set(key, answer);
    answers.push(answer);
  }
  return averaged(answers);
}

export async function readLevels(
  reader: Reader,
  request: RatingRequest,
  { live, encoder }: { live: boolean; encoder?: string },
): Promise<Reading[]> {
  const readings: Reading[] = [];
  async function answerTo(question: Question): Promise<number[]> {
    if (!applies(question, readings)) return FIRST_LEVEL;
    if (!needsLikeness(reader.runtime, question)) return read(reader, request, question, live);
    return encoder ? likeness(reader, encoder, request.subject, question) : FIRST_LEVEL;
  }
  for (const question of request.scale.questions)
    readings.push({ question, probabilities: await answerTo(question) });
  return readings;
}
