import type { Token } from "node-llama-cpp";
import { mean, sum } from "simple-statistics";
import { z } from "zod";
import { shared } from "../../shared.ts";
import { calibrationFiles } from "../calibration-files.ts";
import type { Answers, OpenPrompt, ReadingRequest } from "../model.ts";
import { dialogueLines, oneLine } from "../prompt-parts.ts";
import { tokensBeforeGap } from "./prompt-text.ts";
import type { Reader } from "./reader.ts";
import type { Runtime } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";

export const calibrationPromptSchema = z.strictObject({
  system: z.string(),
  examples: z.string(),
  cues: z.array(z.string()),
});

/**
 * A small model knows more about a line than the word that it picks shows. A calibration reads every question
 * of a reading off the probabilities of many next tokens instead, by a linear fit to labelled lines.
 */
const calibrationSchema = z.strictObject({
  /** The model is known by its number of parameters, which a file's name and precision do not change. */
  parameters: z.int(),
  prompt: calibrationPromptSchema,
  /** For each cue, the tokens whose probabilities are read. */
  tokens: z.array(z.array(z.int())),
  /** A linear score for each level of each question. */
  fits: z.record(
    z.string(),
    z.record(z.string(), z.strictObject({ bias: z.number(), weights: z.array(z.number()) })),
  ),
});

export type Calibration = z.infer<typeof calibrationSchema>;
type CalibrationPrompt = Calibration["prompt"];
type Transcript = Pick<ReadingRequest, "referral" | "dialogue" | "line">;

const calibrations = () =>
  shared("calibrations", () => calibrationFiles().map((json) => calibrationSchema.parse(JSON.parse(json))));

/** The labelled lines are English, so a calibration holds for that language alone. */
export function calibrationFor(parameters: number, { lang }: Pick<ReadingRequest, "lang">) {
  return lang === "en" ? calibrations().find((each) => each.parameters === parameters) : undefined;
}

/** The transcript is the model's own answer so far, so no template stands between a line and its cue. */
export function cuedPrompt(
  { system, examples }: CalibrationPrompt,
  { referral, dialogue, line }: Transcript,
  cue: string,
): OpenPrompt {
  const transcript = [...dialogueLines(dialogue, referral), `Therapist: ${oneLine(line)}`, cue].join("\n");
  return {
    system,
    messages: [{ role: "user", content: "Annotate." }],
    opening: `${examples}\n\n${transcript}`,
  };
}

/** The prompt up to where the line so far breaks off. What comes before the line stays read. */
export function transcriptAhead(runtime: Runtime, prompt: CalibrationPrompt, transcript: Transcript): Text {
  const upTo = (begun: string) =>
    tokensBeforeGap(runtime, (gap) => cuedPrompt(prompt, { ...transcript, line: begun + gap }, ""));
  return { tokens: upTo(transcript.line), keep: upTo("").length };
}

export function cuedText(
  runtime: Runtime,
  prompt: CalibrationPrompt,
  transcript: Transcript,
  cue: string,
): Text {
  const { keep } = transcriptAhead(runtime, prompt, transcript);
  return { tokens: runtime.render(cuedPrompt(prompt, transcript, cue)), keep };
}

export const logOf = (probability = 0): number => Math.log(probability + 1e-30);

/** Log probabilities less their mean, which leaves only how the tokens compare with each other. */
export function centred(logs: number[]): number[] {
  const centre = mean(logs);
  return logs.map((log) => log - centre);
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

function answersFrom(fits: Calibration["fits"], features: number[]): Answers {
  const answers: Answers = {};
  for (const [question, fit] of Object.entries(fits)) {
    const scores = Object.values(fit).map(
      ({ bias, weights }) => bias + sum(weights.map((weight, at) => weight * (features[at] ?? 0))),
    );
    const probabilities = softmax(scores);
    answers[question] = Object.fromEntries(
      Object.keys(fit).map((level, index) => [level, probabilities[index] ?? 0]),
    );
  }
  return answers;
}

export async function readCalibrated(reader: Reader, calibration: Calibration, request: Transcript) {
  const { prompt, tokens, fits } = calibration;
  const features: number[][] = [];
  for (const [index, cue] of prompt.cues.entries()) {
    const next = await reader.probabilities(cuedText(reader.runtime, prompt, request, cue));
    features.push(centred((tokens[index] ?? []).map((token) => logOf(next.get(token as Token)))));
  }
  return answersFrom(fits, features.flat());
}
