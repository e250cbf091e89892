import { expect, type Page } from "@playwright/test";
import { finish } from "./room.ts";

export const replayTurn = (page: Page, turn: number) =>
  page.getByRole("list", { name: "Transcript" }).locator(`> li:nth-child(${turn})`);

export const openPart = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Debrief" }).getByRole("button", { name }).click();

/** Finishes the session, and goes to its debrief without a formulation. */
export async function skipToDebrief(page: Page) {
  await finish(page);
  await page.getByRole("link", { name: "Go to the debrief" }).click();
  await page.getByRole("button", { name: "Skip and see the answers" }).click();
  await expect(page.getByRole("region", { name: "Timeline" })).toBeVisible();
}
