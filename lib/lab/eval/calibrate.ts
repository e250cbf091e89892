// Fits data/calibration/<name>-<parameters>.json for one GGUF model and one question, by default `moves`:
//   npx tsx lib/lab/eval/calibrate.ts MODEL.gguf [NAME]
// The model reads each labelled line once, which takes minutes. Its answers are kept, so a run resumes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Matrix } from "ml-matrix";
import { moveQuestion } from "../../engines/moves.ts";
import { scaleFile } from "../../engines/prompt-file.ts";
import { type Calibration, features, wordingOf } from "../../model/embedded/calibration.ts";
import { standalonePrompt } from "../../model/embedded/rating-prompt.ts";
import { Reader } from "../../model/embedded/reader.ts";
import { runtimeFor } from "../../model/embedded/runtime.ts";
import { dataPath, packagePath } from "../../paths.ts";
import { calibrationLines } from "./probes.ts";
import { fitRidge } from "./ridge.ts";

/** The fit reads this many of the tokens that the model finds likeliest after a line. */
const TOKENS = 2000;

const [path = "", fitted = "moves"] = process.argv.slice(2);
const [question = moveQuestion("en")] = fitted === "moves" ? [] : scaleFile("en", fitted).questions;
const runtime = await runtimeFor(path);
const reader = new Reader(runtime, async () => {});
const wording = wordingOf(question);
const parameters = runtime.model.fileInsights.totalParameters;
const folder = dataPath("cache", `calibration-${parameters}`);
mkdirSync(folder, { recursive: true });

async function logProbabilities(subject: string): Promise<number[]> {
  const file = join(folder, `${wording}-${createHash("md5").update(subject).digest("hex")}`);
  if (!existsSync(file)) {
    const tokens = runtime.render(standalonePrompt(question, subject));
    const next = await reader.probabilities({ tokens, keep: 0 });
    const logs = new Float32Array(next.size);
    for (const [token, probability] of next) logs[token] = Math.log(probability + 1e-30);
    writeFileSync(file, logs);
  }
  return [...new Float32Array(Uint8Array.from(readFileSync(file)).buffer)];
}

const lines = question.levels.flatMap(({ name }, level) =>
  (calibrationLines(fitted)[name] ?? []).map((line) => ({ line, level })),
);
const answers: number[][] = [];
for (const { line } of lines) answers.push(await logProbabilities(line));

const tokens = [...new Matrix(answers).mean("column").entries()]
  .sort(([, a], [, b]) => b - a)
  .slice(0, TOKENS)
  .map(([token]) => token);
const { levels, leftOut } = fitRidge(
  answers.map((logs) =>
    features(tokens, new Map(tokens.map((token) => [token, Math.exp(logs[token] ?? 0)]))),
  ),
  lines.map(({ level }) => level),
);

const calibration: Calibration = { parameters, wording, tokens, levels };
const rounded = (_key: string, value: unknown) =>
  typeof value === "number" ? Number(value.toFixed(5)) : value;
writeFileSync(
  packagePath("data", "calibration", `${fitted}-${parameters}.json`),
  JSON.stringify(calibration, rounded),
);

const right = leftOut.filter((row, at) => row.indexOf(Math.max(...row)) === lines[at]?.level).length;
console.log(`Left out in turn, ${right} of ${lines.length} lines get their own label.`);
