import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { max, median, quantile } from "simple-statistics";
import type { AppServer } from "../../e2e/app-server.ts";
import { loadModelWithProgress } from "../../lib/cli/model-progress.ts";
import { type EngineName, engineOf } from "../../lib/engines/registry.ts";
import { readChoice } from "../../lib/model/choice.ts";
import { findModel } from "../../lib/model/local/provision.ts";
import { dataPath } from "../../lib/paths.ts";
import { setupFromOptions } from "../../lib/sessions/options.ts";
import { inRoom, withApp } from "../browser.ts";
import { pageTimesDuring, play, timeDebrief } from "../embedded-play.ts";
import { caseFor, linesOf } from "../inputs.ts";
import type { BenchOptions, Figure, Row } from "../row.ts";

const RUNS: { agentName: EngineName; turns: number; target: number; debrief?: boolean }[] = [
  { agentName: "mindVoyager", turns: 15, target: 1, debrief: true },
  { agentName: "cars", turns: 10, target: 3 },
];
/** The first turns may still wait for the model to load and to read the case. */
const WARM_FROM = 2;

const seconds = (name: string, value: number, target?: number): Figure => ({
  name,
  value,
  unit: "s",
  target,
});

async function measureRun(
  app: AppServer,
  options: BenchOptions,
  run: (typeof RUNS)[number],
): Promise<Figure[]> {
  const { agentName } = run;
  const setup = setupFromOptions({ agentName, case: caseFor(agentName, options), presetLevel: "hard" });
  const lines = linesOf(options)
    .slice(0, run.turns)
    .map((line) => line.replace(/\s*\[\[.*?\]\]/g, ""));
  const session = inRoom(app, { setup }, async (page) => ({
    played: await play(page, lines),
    debrief: run.debrief ? await timeDebrief(page, lines.length) : undefined,
  }));
  const pages = await pageTimesDuring(app, session);
  const { played, debrief } = await session;

  const warm = played.slice(WARM_FROM);
  const waitsOf = (turns: typeof warm) => turns.map(({ wait }) => wait);
  const ordinary = warm.filter((turn) => !turn.afterUnlock);
  const unlocked = waitsOf(warm.filter((turn) => turn.afterUnlock));
  const usual = median(waitsOf(ordinary));
  const figures: Figure[] = [
    seconds(
      "first word of a typed line, median",
      median(waitsOf(ordinary.filter((turn) => turn.typed))),
      run.target,
    ),
    seconds(
      "first word of a pasted line, median",
      median(waitsOf(ordinary.filter((turn) => !turn.typed))),
      run.target,
    ),
    seconds("first word of either, worst", max(waitsOf(ordinary))),
    seconds("first word of the first turn", played[0]?.wait ?? Number.NaN),
    { name: "another page meanwhile, p95", value: quantile(pages, 0.95), unit: "ms", target: 300 },
  ];
  if (unlocked.length > 0) {
    figures.push({
      name: "first word after an unlock, against usual",
      value: median(unlocked) / usual,
      unit: "x",
      target: 1.5,
    });
  }
  if (debrief) {
    figures.push(
      seconds("the debrief's turn codes", debrief.codes, 10),
      seconds("the whole debrief", debrief.whole, 120),
    );
  }
  return figures.map((figure) => ({ ...figure, name: `${engineOf(agentName).protocol}: ${figure.name}` }));
}

export const row: Row = {
  title: "The embedded model in the browser, hard preset, 15 s between turns",
  onRequest: "it needs the embedded model, and takes ten minutes",
  async measure(options) {
    await loadModelWithProgress();
    const choice = readChoice();
    const local = choice.adapter === "embedded" && findModel(choice.source);
    if (!local) throw new Error("An endpoint is chosen. Name an embedded model in PRACTICUM_MODEL.");
    console.log(`  ${local.name}`);

    return withApp({ PRACTICUM_MODEL: local.path }, async (app) => {
      // The sentence encoder is found there, and so is not downloaded again.
      if (existsSync(dataPath("models"))) symlinkSync(dataPath("models"), join(app.dataDir, "models"));
      const figures: Figure[] = [];
      for (const run of RUNS) figures.push(...(await measureRun(app, options, run)));
      return figures;
    });
  },
};
