import { setTimeout as sleep } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import type { AppServer } from "../e2e/app-server.ts";
import { skipToDebrief } from "../e2e/debrief.ts";
import { messageBox, turns } from "../e2e/room.ts";
import { timeFirstWord } from "./browser.ts";

const PAUSE_MS = 15_000;
/** Eighty words a minute. */
const KEY_MS = 150;
const LONG = { timeout: 300_000 };
const CODE = /Open question|Closed question|Reflection|Affirmation|Advice|Confrontation|Other/;

/** Prints the dialogue too: a quick reply that makes no sense does not count. */
export async function play(page: Page, lines: string[]) {
  page.setDefaultTimeout(LONG.timeout);
  const played = [];
  const locks = () => page.getByRole("img", { name: "Locked" }).count();
  let locked = await locks();
  for (const line of lines) {
    // Two turns typed, then two pasted, so that neither kind always follows a check.
    const typed: boolean = played.length % 4 < 2;
    await sleep(PAUSE_MS - (typed ? line.length * KEY_MS : 0));
    if (typed) await messageBox(page).pressSequentially(line, { delay: KEY_MS });
    const afterUnlock = (await locks()) < locked;
    locked = await locks();
    const wait = await timeFirstWord(page, line);
    const said = await turns(page).last().locator("p").allTextContents();
    played.push({ line, reply: said.at(-1) ?? "", wait, afterUnlock, typed });
    console.error(
      `    [${wait.toFixed(2)} s${typed ? ", typed" : ""}${afterUnlock ? ", after an unlock" : ""}] ${said.join(" ")}`,
    );
  }
  return played;
}

/** Seconds from Finish until every turn shows its code, and until every part is ready. */
export async function timeDebrief(page: Page, turnCount: number) {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  await skipToDebrief(page);
  const coded = page.getByRole("list", { name: "Transcript" }).locator("> li").filter({ hasText: CODE });
  await expect(coded).toHaveCount(turnCount, LONG);
  const codes = seconds();
  await page.getByText("Feedback is ready").waitFor(LONG);
  return { codes, whole: seconds() };
}

/** Milliseconds for the sign-in page, asked for once a second until `work` is done. */
export async function pageTimesDuring(app: AppServer, work: Promise<unknown>): Promise<number[]> {
  const done = work.then(() => true);
  const times = [];
  while (!(await Promise.race([done, sleep(1000, false)]))) {
    const asked = performance.now();
    await (await fetch(`${app.url}/sign-in`)).text();
    times.push(performance.now() - asked);
  }
  return times;
}
