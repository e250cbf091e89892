import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { mean, sum } from "simple-statistics";
import { z } from "zod";
import { packagePath } from "../../paths.ts";
import { shared } from "../../shared.ts";
import { standalonePrompt } from "../levels/question-prompt.ts";
import { type Question, questionSchema } from "../scale.ts";

const fitSchema = z.array(z.strictObject({ bias: z.number(), weights: z.array(z.number()) }));

/**
 * A small model knows more about a line than the name that it picks shows. A calibration reads the levels
 * off the probabilities of many next tokens instead, by a linear fit to labelled lines. Those probabilities
 * tell enough to answer other questions too, so one reading of a line serves the critics and the debrief.
 */
const calibrationSchema = z.strictObject({
  /** The model is known by its number of parameters, which a file's name and precision do not change. */
  parameters: z.int(),
  /** The question that the model is shown. */
  shown: questionSchema,
  tokens: z.array(z.int()),
  /** A linear score for each level, by the wording of the question that it answers. */
  fits: z.record(z.string(), fitSchema),
});

export type Calibration = z.infer<typeof calibrationSchema>;
export type Fit = z.infer<typeof fitSchema>;

export function wordingOf(question: Question): string {
  const prompt = standalonePrompt(question, "");
  return createHash("sha256").update(JSON.stringify(prompt)).digest("hex").slice(0, 12);
}

function calibrations(): Calibration[] {
  return shared("calibrations", () =>
    readdirSync(packagePath("data", "calibration"))
      .filter((file) => file.endsWith(".json"))
      .map((file) => readFileSync(packagePath("data", "calibration", file), "utf8"))
      .map((json) => calibrationSchema.parse(JSON.parse(json))),
  );
}

/** How this model is read on this question, if it has been calibrated on these very words. */
export function calibrationFor(parameters: number, question: Question) {
  const wording = wordingOf(question);
  for (const { shown, tokens, fits, ...calibration } of calibrations()) {
    const fit = fits[wording];
    if (fit && calibration.parameters === parameters) return { shown, tokens, fit };
  }
  return undefined;
}

/** The tokens' log probabilities less their mean, which leaves only how they compare with each other. */
export function features(tokens: number[], next: ReadonlyMap<number, number>): number[] {
  const logs = tokens.map((token) => Math.log((next.get(token) ?? 0) + 1e-30));
  const centre = mean(logs);
  return logs.map((log) => log - centre);
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

export function calibrated(fit: Fit, values: number[]): number[] {
  return softmax(
    fit.map(({ bias, weights }) => bias + sum(weights.map((weight, at) => weight * (values[at] ?? 0)))),
  );
}
