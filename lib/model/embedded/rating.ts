import type { Token } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import type { Note, Prompt, RatingRequest } from "../model.ts";
import type { Level, Question } from "../scale.ts";
import { chatText, tokensBeforeGap } from "./prompt-text.ts";
import { notePrompt, questionPrompt } from "./rating-prompt.ts";
import type { Reader } from "./reader.ts";
import type { Runtime } from "./runtime.ts";
import { countWords, endsSentence, spoken, trailOff } from "./sentences.ts";
import type { Text } from "./sequence-pool.ts";
import { withoutMarkup } from "./speech.ts";
import type { Reading } from "./verdict.ts";

/** A note may run this far past its limit to reach the end of its sentence. */
const NOTE_OVERRUN = 1.5;
const MAX_TOKENS_PER_WORD = 6;

/** Everything that a question's prompt has before the subject. */
export function questionAhead(runtime: Runtime, request: RatingRequest, question: Question): Text {
  const tokens = tokensBeforeGap(runtime, (subject) => questionPrompt({ ...request, subject }, question));
  return { tokens, keep: chatText(runtime, questionPrompt(request, question)).keep };
}

/**
 * A live rating keeps each question read. A debrief asks many questions once each, so it keeps only what
 * they share, and uses one sequence for them all.
 */
function ratingText(runtime: Runtime, prompt: Prompt, sharedPart?: string, opening?: string): Text {
  if (!sharedPart) return chatText(runtime, prompt, opening);
  const shared = tokensBeforeGap(runtime, (gap) => ({ ...prompt, system: `${sharedPart}\n\n${gap}` }));
  return { tokens: runtime.render(prompt, opening), keep: shared.length };
}

interface Spelling {
  level: number;
  tokens: Token[];
}

/** Adds each spelling's probability to its level. Spellings are followed only as far as tells them apart. */
async function weigh(reader: Reader, text: Text, spellings: Spelling[], totals: number[], reach = 1) {
  const next = await reader.probabilities(text);
  for (const token of new Set(spellings.map(({ tokens }) => tokens[0]))) {
    const group = spellings.filter(({ tokens }) => tokens[0] === token);
    const [first] = group;
    if (token === undefined || !first) continue;
    const probability = reach * (next.get(token) ?? 0);
    if (group.every(({ level }) => level === first.level) || probability < 0.002) {
      for (const { level } of group) totals[level] = (totals[level] ?? 0) + probability / group.length;
    } else {
      const rests = group.map(({ level, tokens }) => ({ level, tokens: tokens.slice(1) }));
      await weigh(reader, { ...text, tokens: [...text.tokens, token] }, rests, totals, probability);
    }
  }
}

export async function readLevels(reader: Reader, request: RatingRequest, live: boolean): Promise<Reading[]> {
  const { runtime } = reader;
  const readings: Reading[] = [];
  for (const question of request.scale.questions) {
    const text = ratingText(
      runtime,
      questionPrompt(request, question),
      live ? undefined : request.background,
    );
    const spellings = question.levels.flatMap(({ name }, level) =>
      [...new Set([name, name.charAt(0).toUpperCase() + name.slice(1)])].map((spelling) => ({
        level,
        // The line break ends a name that is the beginning of another.
        tokens: runtime.model.tokenize(`${spelling}\n`, false, "trimLeadingSpace"),
      })),
    );
    const probabilities = question.levels.map(() => 0);
    await weigh(reader, text, spellings, probabilities);
    if (!probabilities.some((probability) => probability > 0)) throw new Problem("model_invalid");
    readings.push({ question, probabilities });
  }
  return readings;
}

export async function writeNote(reader: Reader, request: RatingRequest, findings: Level[], note: Note) {
  const { runtime } = reader;
  const lead = note.lead ?? "";
  const text = ratingText(runtime, notePrompt(request, findings, note), request.background, lead);
  const tokenBias = withoutMarkup(runtime);
  const lastToken = reader.usage.output + note.maxWords * MAX_TOKENS_PER_WORD;
  let words = "";
  for await (const written of reader.write(text, () => ({ tokenBias }))) {
    const { text: soFar, over } = spoken(lead + written);
    if (countWords(soFar) > note.maxWords * NOTE_OVERRUN || reader.usage.output > lastToken) {
      return trailOff(words);
    }
    words = soFar;
    if (over || endsSentence(words)) break;
  }
  if (!words) throw new Problem("model_empty");
  return words;
}
