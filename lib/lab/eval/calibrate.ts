// Fits data/calibration/<name>-<parameters>.json for one GGUF model, from <name>.yaml beside it:
//   npx tsx lib/lab/eval/calibrate.ts MODEL.gguf [lines|match]
// The model reads each labelled line once, which takes minutes. Its answers are kept, so a run resumes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Matrix } from "ml-matrix";
import { type Calibration, features, wordingOf } from "../../model/embedded/calibration.ts";
import { Reader } from "../../model/embedded/reader.ts";
import { runtimeFor } from "../../model/embedded/runtime.ts";
import { standalonePrompt } from "../../model/levels/question-prompt.ts";
import type { Question } from "../../model/scale.ts";
import { dataPath, packagePath } from "../../paths.ts";
import { labelledLines } from "./labelled-lines.ts";
import { eachInTurn } from "./play.ts";
import { fitRidge } from "./ridge.ts";

/** The fits read this many of the tokens that the model finds likeliest after a line. */
const TOKENS = 2000;

const [path = "", name = "lines"] = process.argv.slice(2);
const { lines, questions, penalty } = labelledLines(name);
const shown = questions[0]?.question;
if (!shown) throw new RangeError(`${name}.yaml names no question`);
const runtime = await runtimeFor(path);
const { parameters } = runtime;
const folder = dataPath("cache", `calibration-${parameters}`);
mkdirSync(folder, { recursive: true });

async function logProbabilities(question: Question, subject: string): Promise<Float32Array> {
  const file = join(folder, `${wordingOf(question)}-${createHash("md5").update(subject).digest("hex")}`);
  if (!existsSync(file)) {
    const tokens = runtime.render(standalonePrompt(question, subject));
    const next = await new Reader(runtime, async () => {}).probabilities({ tokens, keep: 0 });
    const logs = new Float32Array(next.size);
    for (const [token, probability] of next) logs[token] = Math.log(probability + 1e-30);
    writeFileSync(file, logs);
  }
  return new Float32Array(Uint8Array.from(readFileSync(file)).buffer);
}

const answers = await eachInTurn(lines, (line) => logProbabilities(shown, line));
const tokens = [...new Matrix(answers).mean("column").entries()]
  .sort(([, a], [, b]) => b - a)
  .slice(0, TOKENS)
  .map(([token]) => token);
const samples = answers.map((logs) =>
  features(tokens, new Map(tokens.map((token) => [token, Math.exp(logs[token] ?? 0)]))),
);

const calibration: Calibration = { parameters, shown, tokens, fits: {} };
for (const { question, levels, ...asked } of questions) {
  const classes = levels.filter((level) => level >= 0);
  const fit = fitRidge(
    samples.filter((_, at) => levels[at] !== -1),
    classes,
    penalty,
  );
  calibration.fits[wordingOf(question)] = fit.levels;
  const right = fit.leftOut.filter((row, at) => row.indexOf(Math.max(...row)) === classes[at]).length;
  console.log(`${asked.name}: left out in turn, ${right} of ${classes.length} lines get their own label.`);
}

const rounded = (_key: string, value: unknown) =>
  typeof value === "number" ? Number(value.toFixed(5)) : value;
writeFileSync(
  packagePath("data", "calibration", `${name}-${parameters}.json`),
  JSON.stringify(calibration, rounded),
);
