import { rmSync } from "node:fs";
import { type Amounts, agreementFigures } from "../lab/eval/agreement.ts";
import { cachedModel } from "../lab/eval/cached-model.ts";
import { type EvaluationOptions, evaluateModel } from "../lab/eval/evaluation.ts";
import type { Figure } from "../lab/eval/figure.ts";
import { recordFitness } from "../lab/eval/fitness.ts";
import { BACKGROUND } from "../lab/eval/play.ts";
import { readTranscripts } from "../lab/eval/transcript-file.ts";
import { formatSpread, formatTarget, formatValue } from "../lab/metrics/figures.ts";
import { judgeOf } from "../model/model.ts";
import { dataPath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { loadModelWithProgress } from "./model-progress.ts";

interface Options extends EvaluationOptions, Amounts {
  json?: boolean;
  fresh?: boolean;
  transcripts?: string;
}

export async function evaluate({ json, fresh, transcripts, ...options }: Options): Promise<void> {
  for (const name of ["sample", "turns"] as const) {
    if (options[name] === 0) throw new Problem("invalid_input", `${name}: Give at least 1.`);
  }
  const labelled = transcripts === undefined ? undefined : readTranscripts(transcripts);
  const folder = dataPath("cache", "eval");
  if (fresh) rmSync(folder, { recursive: true, force: true });
  const model = cachedModel(await loadModelWithProgress(), folder);
  const print = (result: { figures: Figure[] }, heading: string) =>
    console.log(json ? JSON.stringify(result, null, 2) : tableOf(heading, result.figures));
  console.error(`Measuring ${model.info.name}. This takes minutes; if you stop it, the next run resumes.`);

  if (labelled) {
    const judge = judgeOf(model);
    const figures = await agreementFigures(labelled, options, { model: judge, call: BACKGROUND });
    const result = { model: judge.info.name, figures };
    return print(result, `${result.model}, on ${labelled.length} labelled sessions`);
  }
  const evaluation = await evaluateModel(model, options);
  if (!options.tuning) recordFitness(evaluation);
  const { critics, promptVersion, probes } = evaluation;
  print(
    evaluation,
    `${evaluation.model}, rated by ${critics}, prompts ${promptVersion}, on the ${probes} probes (model-labelled)`,
  );
}

function tableOf(heading: string, figures: Figure[]): string {
  const width = Math.max(...figures.map(({ title }) => title.length));
  const rows = figures.map((figure) => {
    const value = `${formatValue(figure.quantity, figure.value)} (${formatSpread(figure.quantity, figure)})`;
    return [
      figure.met ? "met   " : "missed",
      figure.title.padEnd(width),
      value.padEnd(30),
      formatTarget(figure.quantity, figure.target),
    ].join("  ");
  });
  return [heading, ...rows, "Ranges are 95% intervals."].join("\n");
}
