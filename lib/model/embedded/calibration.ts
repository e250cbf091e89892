import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { packagePath } from "../../paths.ts";
import { shared } from "../../shared.ts";
import type { Question } from "../scale.ts";
import { standalonePrompt } from "./rating-prompt.ts";

/**
 * A small model knows more about a line than the name that it picks shows. A calibration reads the levels
 * off the probabilities of many next tokens instead, by a linear fit to labelled lines. It holds for one
 * model and one wording of one standalone question.
 */
const calibrationSchema = z.strictObject({
  /** The model is known by its number of parameters, which a file's name and precision do not change. */
  parameters: z.int(),
  wording: z.string(),
  tokens: z.array(z.int()),
  levels: z.array(z.strictObject({ bias: z.number(), weights: z.array(z.number()) })),
});

export type Calibration = z.infer<typeof calibrationSchema>;

export function wordingOf(question: Question): string {
  const prompt = standalonePrompt(question, "");
  return createHash("sha256").update(JSON.stringify(prompt)).digest("hex").slice(0, 12);
}

export function calibrationsFor(question: Question): Calibration[] {
  const all = shared("calibrations", () =>
    readdirSync(packagePath("data", "calibration"))
      .filter((file) => file.endsWith(".json"))
      .map((file) => readFileSync(packagePath("data", "calibration", file), "utf8"))
      .map((json) => calibrationSchema.parse(JSON.parse(json))),
  );
  const wording = question.standalone && wordingOf(question);
  return all.filter((calibration) => calibration.wording === wording);
}

/** The tokens' log probabilities less their mean, which leaves only how they compare with each other. */
export function features(tokens: number[], next: ReadonlyMap<number, number>): number[] {
  const logs = tokens.map((token) => Math.log((next.get(token) ?? 0) + 1e-30));
  const mean = logs.reduce((sum, log) => sum + log, 0) / logs.length;
  return logs.map((log) => log - mean);
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

export function calibrated({ tokens, levels }: Calibration, next: ReadonlyMap<number, number>): number[] {
  const values = features(tokens, next);
  return softmax(
    levels.map(({ bias, weights }) =>
      weights.reduce((sum, weight, at) => sum + weight * (values[at] ?? 0), bias),
    ),
  );
}
