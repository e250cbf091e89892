import { expect } from "@playwright/test";
import { PASSWORD } from "./accounts.ts";
import { button, link, row } from "./controls.ts";

export async function createAccount(page, url, fields = {}) {
  await page.goto(url);
  for (const [label, value] of Object.entries({ ...fields, Password: PASSWORD }))
    await page.getByLabel(label).fill(value);
  await button(page, "Create account").click();
  await expect(page.getByRole("heading", { name: "Who will you see today?" })).toBeVisible();
}

/** Opens the dialog behind a button in someone's row, and gives the link in it. */
export async function handedLink(page, name, opener) {
  await button(row(page, name), opener).click();
  const url = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await button(page, "Close").click();
  return url;
}

export async function createClass(page, name) {
  await link(page, "Classes").click();
  await button(page, "New class").click();
  await page.getByLabel("Name").fill(name);
  await button(page, "Create class").click();
  return page.getByLabel("Join link").inputValue();
}

export async function join(page, url) {
  await page.goto(url);
  await page.getByRole("button", { name: "Join as" }).click();
  await page.waitForURL("/");
}
