import { rmSync } from "node:fs";
import { AGREEMENT_PARTS, type Amounts, agreementFigures } from "../lab/eval/agreement.ts";
import { cachedRoles } from "../lab/eval/cached-roles.ts";
import { type EvaluationOptions, evaluateModel, PART_NAMES } from "../lab/eval/evaluation.ts";
import type { Figure } from "../lab/eval/figure.ts";
import { recordFitness } from "../lab/eval/fitness.ts";
import { readTranscripts } from "../lab/eval/transcript-file.ts";
import { formatSpread, formatTarget, formatValue } from "../lab/metrics/figures.ts";
import { unknownName } from "../lab/name.ts";
import { dataPath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { loadRolesWithProgress } from "./model-progress.ts";

interface Options extends EvaluationOptions, Amounts {
  json?: boolean;
  fresh?: boolean;
  transcripts?: string;
}

export async function evaluate({ json, fresh, transcripts, ...options }: Options): Promise<void> {
  for (const name of ["sample", "turns", "sessions"] as const) {
    if (options[name] === 0) throw new Problem("invalid_input", `${name}: Give at least 1.`);
  }
  const parts = transcripts === undefined ? PART_NAMES : AGREEMENT_PARTS;
  const unknown = options.only?.find((name) => !parts.includes(name));
  if (unknown !== undefined) throw unknownName("only", unknown, parts);
  const labelled = transcripts === undefined ? undefined : readTranscripts(transcripts);
  const folder = dataPath("cache", "eval");
  if (fresh) rmSync(folder, { recursive: true, force: true });
  const roles = cachedRoles(await loadRolesWithProgress(), folder);
  const print = (result: { figures: Figure[] }, heading: string) =>
    console.log(json ? JSON.stringify(result, null, 2) : tableOf(heading, result.figures));
  console.error(
    `Measuring ${roles.speaker.info.name}. On a processor this can take hours; if you stop it, the next run resumes.`,
  );

  if (labelled) {
    const figures = await agreementFigures(labelled, options, roles);
    const result = { model: roles.rater.info.name, figures };
    return print(result, `${result.model}, on ${labelled.length} labelled sessions`);
  }
  const evaluation = await evaluateModel(roles, options);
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
