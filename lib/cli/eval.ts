import { rmSync } from "node:fs";
import { cachedModel } from "../lab/eval/cached-model.ts";
import { type Evaluation, type EvaluationOptions, evaluateModel } from "../lab/eval/evaluation.ts";
import type { Figure } from "../lab/eval/figure.ts";
import { formatSpread, formatValue } from "../lab/metrics/figures.ts";
import { dataPath } from "../paths.ts";
import { loadModelWithProgress } from "./model-progress.ts";

interface Options extends EvaluationOptions {
  json?: boolean;
  fresh?: boolean;
}

export async function evaluate({ json, fresh, ...options }: Options): Promise<void> {
  const folder = dataPath("cache", "eval");
  if (fresh) rmSync(folder, { recursive: true, force: true });
  const model = cachedModel(await loadModelWithProgress(), folder);
  console.error(`Measuring ${model.info.name}. This takes minutes; if you stop it, the next run resumes.`);
  const evaluation = await evaluateModel(model, options);
  console.log(json ? JSON.stringify(evaluation, null, 2) : evaluationText(evaluation));
}

function targetText({ quantity, target: { min, max = 0 } }: Figure): string {
  return min === undefined
    ? `at most ${formatValue(quantity, max)}`
    : `at least ${formatValue(quantity, min)}`;
}

function evaluationText({ model, promptVersion, probes, figures }: Evaluation): string {
  const width = Math.max(...figures.map(({ title }) => title.length));
  const rows = figures.map((figure) => {
    const value = `${formatValue(figure.quantity, figure.value)} (${formatSpread(figure.quantity, figure)})`;
    return [
      figure.met ? "met   " : "missed",
      figure.title.padEnd(width),
      value.padEnd(30),
      targetText(figure),
    ].join("  ");
  });
  const heading = `${model}, prompts ${promptVersion}, on the ${probes} probes (model-labelled)`;
  return [heading, ...rows, "Ranges are 95% intervals."].join("\n");
}
