import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { max, median, quantile } from "simple-statistics";
import type { AppServer } from "../../e2e/app-server.ts";
import { turns } from "../../e2e/room.ts";
import { loadModelWithProgress } from "../../lib/cli/model-progress.ts";
import { ENGINE_NAMES, type EngineName, engineOf } from "../../lib/engines/registry.ts";
import { readChoice } from "../../lib/model/choice.ts";
import { findModel } from "../../lib/model/local/provision.ts";
import { setupFromOptions } from "../../lib/sessions/options.ts";
import { inRoom, timeFirstWord, withApp } from "../browser.ts";
import { caseFor, linesOf } from "../inputs.ts";
import type { Figure, Row } from "../row.ts";

const TARGETS: Partial<Record<EngineName, number>> = { mindVoyager: 1, cars: 3 };
const TURNS = 10;
const PAUSE_MS = 15_000;
/** The first turns may still wait for the model to load and to read the case. */
const WARM_FROM = 2;

/** Milliseconds for the sign-in page, asked for again and again until `work` is done. */
async function pageTimesDuring(app: AppServer, work: Promise<unknown>): Promise<number[]> {
  const done = work.then(() => true);
  const times = [];
  while (!(await Promise.race([done, sleep(1000, false)]))) {
    const asked = performance.now();
    await (await fetch(`${app.url}/sign-in`)).text();
    times.push(performance.now() - asked);
  }
  return times;
}

/** Prints the dialogue too: a quick reply that makes no sense does not count. */
async function play(page: Page, lines: string[]) {
  const played = [];
  const locks = () => page.getByRole("img", { name: "Locked" }).count();
  let locked = await locks();
  for (const line of lines) {
    await sleep(PAUSE_MS);
    const afterUnlock = (await locks()) < locked;
    locked = await locks();
    const wait = await timeFirstWord(page, line);
    played.push({ wait, afterUnlock });
    console.error(
      `    [${wait.toFixed(2)} s] ${(await turns(page).last().locator("p").allTextContents()).join(" ")}`,
    );
  }
  return played.slice(WARM_FROM);
}

export const row: Row = {
  title: "The embedded model in the browser, ten turns on hard, 15 s between turns",
  onRequest: "it needs the embedded model, and takes seven minutes",
  async measure(options) {
    await loadModelWithProgress();
    const choice = readChoice();
    const local = choice.adapter === "embedded" && findModel(choice.source);
    if (!local) throw new Error("An endpoint is chosen. Name an embedded model in PRACTICUM_MODEL.");
    const lines = linesOf(options)
      .slice(0, TURNS)
      .map((line) => line.replace(/\s*\[\[.*?\]\]/g, ""));

    return withApp({ PRACTICUM_MODEL: local.path }, async (app) => {
      const figures: Figure[] = [];
      for (const agentName of ENGINE_NAMES) {
        const { protocol } = engineOf(agentName);
        const setup = setupFromOptions({ agentName, case: caseFor(agentName, options), presetLevel: "hard" });
        const session = inRoom(app, { setup }, (page) => play(page, lines));
        const pages = await pageTimesDuring(app, session);
        const played = await session;
        const waits = (afterUnlock: boolean) =>
          played.flatMap((turn) => (turn.afterUnlock === afterUnlock ? turn.wait : []));
        const usual = median(waits(false));
        figures.push(
          {
            name: `${protocol} on ${local.name}: first word, median`,
            value: usual,
            unit: "s",
            target: TARGETS[agentName],
          },
          { name: `${protocol}: first word, worst`, value: max(played.map(({ wait }) => wait)), unit: "s" },
          {
            name: `${protocol}: another page meanwhile, p95`,
            value: quantile(pages, 0.95),
            unit: "ms",
            target: 300,
          },
        );
        if (waits(true).length > 0) {
          figures.push({
            name: `${protocol}: first word after an unlock, against usual`,
            value: median(waits(true)) / usual,
            unit: "x",
            target: 1.5,
          });
        }
      }
      return figures;
    });
  },
};
