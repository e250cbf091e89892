import { chromium, type Page } from "@playwright/test";
import { type AppServer, startApp } from "../e2e/app-server.ts";
import { chromiumOptions } from "../e2e/chromium.ts";
import { messageBox } from "../e2e/room.ts";
import type { SessionEvent } from "../lib/sessions/events.ts";
import type { Setup } from "../lib/sessions/setup.ts";
import { storeSession } from "./stored-session.ts";

export async function withApp<Value>(
  settings: Record<string, string>,
  use: (app: AppServer) => Promise<Value>,
) {
  const app = await startApp(settings);
  try {
    return await use(app);
  } finally {
    await app.close();
  }
}

/** Runs `use` on the session screen in Chromium. */
export async function inRoom<Value>(
  app: AppServer,
  { setup, events }: { setup: Setup; events?: SessionEvent[] },
  use: (page: Page) => Promise<Value>,
): Promise<Value> {
  const { path, cookie } = await storeSession(app, setup, events);
  const [name = "", value = ""] = cookie.split("=");
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.context().addCookies([{ name, value, url: app.url }]);
    await page.goto(app.url + path, { waitUntil: "networkidle" });
    await messageBox(page).waitFor();
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** Sends a line, and gives the seconds from the key press to the first word on the page, by the page's clock. */
export async function timeFirstWord(page: Page, line: string): Promise<number> {
  await messageBox(page).fill(line);
  const watch = await page.evaluateHandle(() => ({
    seconds: new Promise<number>((resolve) => {
      let pressed = 0;
      addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true, capture: true });
      new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-testid=speaking]")) return;
        observer.disconnect();
        resolve((performance.now() - pressed) / 1000);
      }).observe(document.body, { childList: true, subtree: true });
    }),
  }));
  await messageBox(page).press("Enter");
  const seconds = await watch.evaluate(({ seconds }) => seconds);
  await page.getByTestId("speaking").waitFor({ state: "detached" });
  return seconds;
}
