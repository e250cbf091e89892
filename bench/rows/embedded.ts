import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { max, median, quantile } from "simple-statistics";
import type { AppServer } from "../../e2e/app-server.ts";
import { loadRolesWithProgress } from "../../lib/cli/model-progress.ts";
import { type EngineName, engineOf } from "../../lib/engines/registry.ts";
import { eachInTurn } from "../../lib/lab/eval/play.ts";
import { readChoice } from "../../lib/model/choice.ts";
import { CONTEXT_TOKENS } from "../../lib/model/embedded/runtime.ts";
import { findModel } from "../../lib/model/local/provision.ts";
import type { Message } from "../../lib/model/model.ts";
import { dataPath } from "../../lib/paths.ts";
import { fold } from "../../lib/sessions/log.ts";
import { setupFromOptions } from "../../lib/sessions/options.ts";
import type { Setup } from "../../lib/sessions/setup.ts";
import { inRoom, withApp } from "../browser.ts";
import { pageTimesDuring, play, timeDebrief } from "../embedded-play.ts";
import { caseFor, linesOf } from "../inputs.ts";
import { readingTime } from "../reading-time.ts";
import type { BenchOptions, Figure, Row } from "../row.ts";

const RUNS: { agentName: EngineName; turns: number; seconds: number; readings: number; debrief?: boolean }[] =
  [
    { agentName: "mindVoyager", turns: 15, seconds: 1, readings: 1.5, debrief: true },
    { agentName: "cars", turns: 10, seconds: 3, readings: 8 },
  ];
/** The first turns may still wait for the model to load and to read the case. */
const WARM_FROM = 2;

const seconds = (name: string, value: number, target?: number): Figure => ({
  name,
  value,
  unit: "s",
  target,
});

type Played = Awaited<ReturnType<typeof play>>;

const medianWait = (turns: Played) => median(turns.map(({ wait }) => wait));

/** Each turn again, on the model alone, for the time that it needs just to read the line. */
function withReadingTimes(path: string, setup: Setup, played: Played) {
  const info = { contextTokens: CONTEXT_TOKENS };
  const upcoming = engineOf(setup.engine).upcoming(fold(setup, []), info, "");
  const system = upcoming.find((request) => "system" in request)?.system ?? "";
  const messages = played.flatMap(({ line, reply }): Message[] => [
    { role: "user", content: line },
    { role: "assistant", content: reply },
  ]);
  return eachInTurn([...played.entries()], async ([index, turn]) => ({
    ...turn,
    reading: await readingTime(path, { system, messages: messages.slice(0, 2 * index + 1) }),
  }));
}

async function measureRun(
  app: AppServer,
  path: string,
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

  const timed = await withReadingTimes(path, setup, played);
  const warm = timed.slice(WARM_FROM);
  const ordinary = warm.filter((turn) => !turn.afterUnlock);
  const unlocked = warm.filter((turn) => turn.afterUnlock);
  const figures: Figure[] = [
    ...[true, false].flatMap((typed): Figure[] => {
      const turns = ordinary.filter((turn) => turn.typed === typed);
      const name = `first word of a ${typed ? "typed" : "pasted"} line`;
      const ratio = median(turns.map(({ wait, reading }) => wait / reading));
      return [
        seconds(`${name}, median`, medianWait(turns), run.seconds),
        { name: `${name}, against reading it`, value: ratio, unit: "x", target: run.readings },
      ];
    }),
    seconds("first word of either, worst", max(ordinary.map(({ wait }) => wait))),
    seconds("first word of the first turn", played[0]?.wait ?? Number.NaN),
    { name: "another page meanwhile, p95", value: quantile(pages, 0.95), unit: "ms", target: 300 },
  ];
  if (unlocked.length > 0) {
    const value = medianWait(unlocked) / medianWait(ordinary);
    figures.push({ name: "first word after an unlock, against usual", value, unit: "x", target: 1.5 });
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
    await loadRolesWithProgress();
    const choice = readChoice();
    const local = choice.adapter === "embedded" && findModel(choice.source);
    if (!local) throw new Error("An endpoint is chosen. Name an embedded model in PRACTICUM_MODEL.");
    console.log(`  ${local.name}`);

    return withApp({ PRACTICUM_MODEL: local.path }, async (app) => {
      // The sentence encoder is found there, and so is not downloaded again.
      if (existsSync(dataPath("models"))) symlinkSync(dataPath("models"), join(app.dataDir, "models"));
      const figures: Figure[] = [];
      for (const run of RUNS) figures.push(...(await measureRun(app, local.path, options, run)));
      return figures;
    });
  },
};
