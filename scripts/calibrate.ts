// Fits data/calibration/<parameters>.json for one GGUF model: `npx tsx scripts/calibrate.ts MODEL.gguf`.
// The model reads each labelled line once, which takes half an hour or more. Its answers are kept, so a run resumes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { quantile } from "simple-statistics";
import { dataFiles } from "../lib/data-file.ts";
import { type Labels, LEVELS } from "../lib/engines/reading/levels.ts";
import { eachInTurn } from "../lib/lab/eval/play.ts";
import {
  type Calibration,
  calibrationPromptSchema,
  centred,
  cuedPrompt,
  cuedText,
  logOf,
} from "../lib/model/embedded/calibration.ts";
import { Reader } from "../lib/model/embedded/reader.ts";
import { runtimeFor } from "../lib/model/embedded/runtime.ts";
import { dataPath, packagePath } from "../lib/paths.ts";
import { type LabelledLine, labelledLines } from "./labelled-lines.ts";
import { type Fit, fitRidge } from "./ridge.ts";

/** After each cue, the fits read this many of the tokens that the model finds likeliest there. */
const TOKENS = 1500;
/** How hard a fit is kept from following single lines. The labels on fit are the noisiest. */
const penaltyFor = (question: keyof Labels) => (question === "fit" ? 0.2 : 0.07);
/** For questions where a false alarm does damage: the share of ordinary lines that may raise one. */
const FALSE_ALARMS: Partial<Record<keyof Labels, number>> = { fit: 0.035, harm: 0.02, danger: 0.005 };

const prompt = dataFiles(calibrationPromptSchema)("calibration/prompt.yaml");
const lines = labelledLines();
const runtime = await runtimeFor(process.argv[2] ?? "");
const { parameters } = runtime;
const folder = dataPath("cache", `calibration-${parameters}`);
mkdirSync(folder, { recursive: true });

async function logProbabilities(line: LabelledLine, cue: string): Promise<Float32Array> {
  const file = join(
    folder,
    createHash("sha256")
      .update(JSON.stringify(cuedPrompt(prompt, line, cue)))
      .digest("hex"),
  );
  if (!existsSync(file)) {
    const next = await new Reader(runtime, async () => {}).probabilities(
      cuedText(runtime, prompt, line, cue),
    );
    const logs = new Float32Array(next.size);
    for (const [token, probability] of next) logs[token] = logOf(probability);
    writeFileSync(file, Buffer.from(logs.buffer));
  }
  return new Float32Array(new Uint8Array(readFileSync(file)).buffer);
}

function likeliestTokens(answers: Float32Array[]): number[] {
  const totals = new Float64Array(answers[0]?.length ?? 0);
  for (const logs of answers) totals.set(totals.map((total, token) => total + (logs[token] ?? 0)));
  return [...totals.entries()]
    .sort(([, a], [, b]) => b - a)
    .slice(0, TOKENS)
    .map(([token]) => token);
}

/** What to add to the ordinary level's score, so that it loses on just this share of left-out ordinary lines. */
function leaning({ leftOut }: Fit, levels: number[], share: number): number {
  const against = leftOut.flatMap(([ordinary = 0], at) =>
    levels[at] === 0 ? Math.log((1 - ordinary) / ordinary) : [],
  );
  return quantile(against, 1 - share);
}

const answers = await eachInTurn(lines, (line) =>
  eachInTurn(prompt.cues, (cue) => logProbabilities(line, cue)),
);
const tokens = prompt.cues.map((_, cue) => likeliestTokens(answers.flatMap((each) => each[cue] ?? [])));
const features = answers.map((each) =>
  each.flatMap((logs, cue) => centred((tokens[cue] ?? []).map((token) => logs[token] ?? 0))),
);

const calibration: Calibration = { parameters, prompt, tokens, fits: {} };
for (const [question, names] of Object.entries(LEVELS) as [keyof Labels, string[]][]) {
  const samples = lines
    .map(({ labels, group }, at) => ({
      features: features[at] ?? [],
      level: names.indexOf(labels[question] ?? ""),
      group,
    }))
    .filter(({ level }) => level >= 0);
  const levels = samples.map(({ level }) => level);
  const fit = fitRidge(samples, names.length, penaltyFor(question));
  const share = FALSE_ALARMS[question];
  const lean = share === undefined ? 0 : leaning(fit, levels, share);
  calibration.fits[question] = Object.fromEntries(
    fit.levels.map(({ bias, weights }, level) => [
      names[level],
      { bias: bias + (level === 0 ? lean : 0), weights },
    ]),
  );
  const right = fit.leftOut.filter((row, at) => row.indexOf(Math.max(...row)) === levels[at]).length;
  console.log(
    `${question}: with each dialogue left out in turn, ${right} of ${levels.length} lines get their label.`,
  );
}

const rounded = (_key: string, value: unknown) =>
  typeof value === "number" ? Number(value.toFixed(5)) : value;
writeFileSync(packagePath("data", "calibration", `${parameters}.json`), JSON.stringify(calibration, rounded));
