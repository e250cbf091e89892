import { rmSync } from "node:fs";
import { cachedModel } from "../lab/eval/cached-model.ts";
import { type LabelledTranscript, measureCoding } from "../lab/eval/coding.ts";
import { type Evaluation, type EvaluationOptions, evaluateModel } from "../lab/eval/evaluation.ts";
import type { Figure } from "../lab/eval/figure.ts";
import { readTranscripts } from "../lab/eval/transcript-file.ts";
import { formatSpread, formatValue } from "../lab/metrics/figures.ts";
import { judgeOf, type Model } from "../model/model.ts";
import { dataPath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { loadModelWithProgress } from "./model-progress.ts";

interface Options extends EvaluationOptions {
  json?: boolean;
  fresh?: boolean;
  transcripts?: string;
  sample: number;
}

export async function evaluate({ json, fresh, transcripts, sample, ...options }: Options): Promise<void> {
  if (sample === 0) throw new Problem("invalid_input", "sample: Give at least 1.");
  const labelled = transcripts === undefined ? undefined : readTranscripts(transcripts);
  const folder = dataPath("cache", "eval");
  if (fresh) rmSync(folder, { recursive: true, force: true });
  const model = cachedModel(await loadModelWithProgress(), folder);
  console.error(`Measuring ${model.info.name}. This takes minutes; if you stop it, the next run resumes.`);
  if (labelled) return console.log(await codingReport(judgeOf(model), labelled, sample, json));
  const evaluation = await evaluateModel(model, options);
  console.log(json ? JSON.stringify(evaluation, null, 2) : evaluationText(evaluation));
}

async function codingReport(model: Model, labelled: LabelledTranscript[], sample: number, json?: boolean) {
  const measured = await measureCoding(labelled, { model, call: { priority: "background" }, sample });
  if (json) return JSON.stringify({ model: model.info.name, ...measured }, null, 2);
  const f1 = measured.behaviour_macro_f1;
  return `behaviour_macro_f1 ${formatValue({ kind: "mean" }, f1.value)} (${formatSpread({ kind: "mean" }, f1)})`;
}

function targetText({ quantity, target: { min, max = 0 } }: Figure): string {
  return min === undefined
    ? `at most ${formatValue(quantity, max)}`
    : `at least ${formatValue(quantity, min)}`;
}

function evaluationText({ model, critics, promptVersion, probes, figures }: Evaluation): string {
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
  const heading = `${model}, rated by ${critics}, prompts ${promptVersion}, on the ${probes} probes (model-labelled)`;
  return [heading, ...rows, "Ranges are 95% intervals."].join("\n");
}
