import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { median } from "simple-statistics";
import { messageBox, send } from "../../e2e/room.ts";
import { ENGINE_NAMES, engineOf } from "../../lib/engines/registry.ts";
import { eventsBefore } from "../../lib/sessions/branch.ts";
import { inRoom, timeFirstWord, withApp } from "../browser.ts";
import { playedSession, repeated } from "../conversation.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

/** The first line only fills the model's cache, as the turns before it would have. */
async function usualWait(page: Page): Promise<number> {
  const waits = [];
  for (const line of repeated(["And then? [[n=1]]"], 4)) {
    waits.push(await timeFirstWord(page, line));
    await sleep(1500);
  }
  return median(waits.slice(1));
}

async function scriptBytes(page: Page): Promise<number> {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = await Promise.all(
    urls.filter((url) => /\.js(\?|$)/.test(url)).map(async (url) => (await fetch(url)).arrayBuffer()),
  );
  return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
}

/** The longest time from a key press until the page began to handle it, while a reply streams and ends. */
async function worstInputDelay(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await send(page, "Take your time. [[slow]] [[n=1]]");
  await page.getByTestId("speaking").waitFor();
  const delays = await page.evaluateHandle(() => {
    const seen: number[] = [];
    addEventListener("keydown", (event) => seen.push(performance.now() - event.timeStamp), { capture: true });
    return seen;
  });
  await messageBox(page).focus();
  // A typist does not wait for the page, so neither does this.
  const keys = [];
  for (const key of "what would it be like to stop for a moment and rest") {
    keys.push(page.keyboard.press(key));
    await sleep(100);
  }
  await Promise.all(keys);
  return delays.evaluate((seen) => Math.max(...seen));
}

export const row: Row = {
  title: "Long sessions in the browser",
  measure: (options) =>
    withModel(options, (url) =>
      withApp({ OPENAI_BASE_URL: url }, async (app) => {
        const figures: Figure[] = [];
        for (const agentName of ENGINE_NAMES) {
          const { protocol } = engineOf(agentName);
          const { setup, events } = await playedSession(agentName, options, 200);
          const past = (turns: number) => ({ setup, events: eventsBefore(events, turns + 1) });
          const early = await inRoom(app, past(2), usualWait);
          const late = await inRoom(app, past(97), usualWait);
          const [bytes, delay] = await inRoom(
            app,
            past(199),
            async (page) => [await scriptBytes(page), await worstInputDelay(page)] as const,
          );
          figures.push(
            {
              name: `${protocol}: first word at turn 100 against turn 5`,
              value: late / early,
              unit: "x",
              target: 1.2,
            },
            {
              name: `${protocol}: worst input delay at turn 200, CPU slowed 4 x`,
              value: delay,
              unit: "ms",
              target: 100,
            },
            {
              name: `${protocol}: the session page's scripts, gzipped`,
              value: bytes / 1000,
              unit: "kB",
              target: 200,
            },
          );
        }
        return figures;
      }),
    ),
};
