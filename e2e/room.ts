import { expect, type Page } from "@playwright/test";

interface StartOptions {
  client: string;
  kind?: "Guarded client" | "Resistant client";
  preset?: string;
  mode?: "Coached" | "Exam";
}

/** Starts a session from the start screen, and gives its id. */
export async function startSession(page: Page, { client, kind, preset, mode }: StartOptions) {
  await page.goto(new URL("/", page.url()).href);
  const options = page.getByRole("button", { name: "Options" });
  if (await options.isVisible()) await options.click();
  for (const name of [kind, preset, mode])
    if (name) await page.getByRole("radio", { name, exact: true }).check();
  await page.getByRole("button", { name: `Start with ${client}` }).click();
  await expect(messageBox(page)).toBeVisible();
  return page.url().split("/").at(-1) ?? "";
}

export const messageBox = (page: Page) => page.getByRole("textbox", { name: "Your message" });
export const turns = (page: Page) => page.getByRole("region", { name: "Dialogue" }).getByRole("listitem");

/** Sends a line, and does not wait for the reply. */
export async function send(page: Page, line: string) {
  await messageBox(page).fill(line);
  await messageBox(page).press("Enter");
}

/** Sends a line, and waits until its reply has ended, well or badly. */
export async function say(page: Page, line: string) {
  const count = await turns(page).count();
  await send(page, line);
  await expect(turns(page)).toHaveCount(count + 1);
  await expect(turns(page).last()).not.toHaveAttribute("aria-busy", "true");
}

export async function finish(page: Page) {
  await page.getByRole("button", { name: "Finish", exact: true }).click();
  await page.getByRole("button", { name: "Finish session" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(messageBox(page)).toBeHidden();
}
