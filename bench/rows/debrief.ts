import type { Page } from "@playwright/test";
import { median } from "simple-statistics";
import { finish } from "../../e2e/room.ts";
import { ENGINE_NAMES, engineOf } from "../../lib/engines/registry.ts";
import { ELEMENTS } from "../../lib/feedback/formulation/elements.ts";
import { inRoom, withApp } from "../browser.ts";
import { playedSession } from "../conversation.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

const TURNS = 15;
const OPENINGS = 5;

/** From the end of the session, with a full formulation handed in at once, until every part is on the page. */
async function secondsToWhole(page: Page): Promise<number> {
  await page.getByRole("button", { name: "Formulation" }).click();
  for (const { title } of ELEMENTS) await page.getByLabel(title).fill(`A guess at the ${title}`);
  await page.getByText("Draft saved").waitFor();
  await page.keyboard.press("Escape");
  const start = performance.now();
  await finish(page);
  await page.getByRole("link", { name: "Go to the debrief" }).click();
  await page.getByRole("button", { name: "Hand in formulation" }).click();
  await page.getByText("Feedback is ready").waitFor({ timeout: 120_000 });
  return (performance.now() - start) / 1000;
}

/** From asking for the page until the whole replay is in the document, by the page's clock. */
async function msToReplay(page: Page): Promise<number> {
  const times = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    await page.reload({ waitUntil: "networkidle" });
    await page.getByRole("region", { name: "Timeline" }).waitFor();
    times.push(
      await page.evaluate(() => {
        const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
        const [paint] = performance.getEntriesByName("first-contentful-paint");
        return Math.max(load?.domContentLoadedEventEnd ?? Number.NaN, paint?.startTime ?? Number.NaN);
      }),
    );
  }
  return median(times);
}

async function callsTo(url: string): Promise<number> {
  return (await (await fetch(new URL("/log", url))).json()).length;
}

export const row: Row = {
  title: `The debrief of a ${TURNS}-turn session`,
  measure: (options) =>
    withModel(options, (url) =>
      withApp({ OPENAI_BASE_URL: url }, async (app) => {
        const figures: Figure[] = [];
        for (const agentName of ENGINE_NAMES) {
          const { protocol } = engineOf(agentName);
          await inRoom(app, await playedSession(agentName, options, TURNS), async (page) => {
            const whole = await secondsToWhole(page);
            // Only the project's own fake is sure to keep a log of its calls.
            const before = options.endpoint ? undefined : await callsTo(url);
            figures.push(
              { name: `${protocol}: the whole debrief is ready`, value: whole, unit: "s", target: 12 },
              {
                name: `${protocol}: the replay opens`,
                value: await msToReplay(page),
                unit: "ms",
                target: 300,
              },
            );
            if (before === undefined) return;
            const value = (await callsTo(url)) - before;
            figures.push({ name: `${protocol}: model calls to open it`, value, unit: "", target: 0 });
          });
        }
        return figures;
      }),
    ),
};
