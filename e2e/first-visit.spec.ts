import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInCases } from "../lib/cases/built-in.ts";
import { sampleRecordings } from "../lib/sessions/recording.ts";
import { PASSWORD } from "./accounts.ts";
import { button, link } from "./controls.ts";
import { replayTurn } from "./debrief.ts";
import { expect, expectAccessible } from "./fixtures.ts";
import { test } from "./fresh-install.ts";
import { messageBox, say, startSession, turns } from "./room.ts";

const PHONE = { width: 360, height: 740 };
const tourOf = (page) => page.getByRole("region", { name: "Tour" });

test("from a new install to the first reply in three clicks", async ({ page, fresh, model }) => {
  let clicks = 0;
  await page.exposeFunction("countClick", () => clicks++);
  await page.addInitScript(() => addEventListener("pointerdown", () => countClick()));
  await page.setViewportSize(PHONE);

  await page.goto(fresh.url);
  await expect(page.getByLabel("Name")).toBeFocused();
  for (const text of ["Olu", "olu@example.org", PASSWORD]) {
    await page.keyboard.insertText(text);
    await page.keyboard.press("Tab");
  }
  for (const name of ["Create account", /^Download/, /^Start with/]) {
    const control = page.getByRole("button", { name, disabled: false }).first();
    await expect(control).toBeInViewport();
    await control.click();
  }
  await expect(messageBox(page)).toBeFocused();

  // The hub's model has made-up weights and cannot talk, so the fake answers in its place.
  const choice = { adapter: "endpoint", endpoint: { baseUrl: model.url } };
  writeFileSync(join(fresh.dataDir, "model.json"), JSON.stringify(choice));
  await page.keyboard.insertText("Hello. [[say=I did not want to come.]]");
  await page.keyboard.press("Enter");
  await expect(turns(page).getByText("I did not want to come.", { exact: true })).toBeInViewport();
  expect(clicks).toBe(3);
});

test("each kind of client has a tour, which comes once and can be reopened", async ({ page, trainee: _ }) => {
  await startSession(page, { client: "Dana" });
  await expect(tourOf(page)).toContainText("The diagram");
  await expect(messageBox(page)).toBeFocused();
  await expectAccessible(page);
  await button(page, "Next").click();
  await expect(page.getByRole("region", { name: "Depth of question" })).toHaveCSS("outline-style", "solid");
  for (const name of ["Next", "Next", "Done"]) await button(page, name).click();
  await expect(tourOf(page)).toBeHidden();
  await say(page, "Hello.");

  await startSession(page, { client: "Theo" });
  await expect(tourOf(page)).toBeHidden();
  await button(page, "How this works").click();
  await expect(tourOf(page)).toContainText("Step 1 of 4");

  await page.setViewportSize(PHONE);
  await startSession(page, { client: "Theo", kind: "Resistant client" });
  await page.getByRole("button", { name: "short tour" }).click();
  await expect(tourOf(page)).toContainText("The gauge");
  await button(page, "Close").click();
  await expect(page.getByText("short tour")).toBeHidden();
});

test("the sample is a real model's recording, of a client whom nobody practises on", async ({
  page,
  trainee: _,
}) => {
  await link(page, "See a sample session").click();
  const tabs = page.getByRole("navigation", { name: "Kind of client" }).getByRole("link");
  await expect(tabs).toHaveText(["Guarded client", "Resistant client"]);
  for (const [index, { model, setup, events }] of sampleRecordings().entries()) {
    const replies = events.filter(({ type }) => type === "reply");
    expect(model).not.toContain("fake");
    expect(builtInCases().map((entry) => entry.case.name)).not.toContain(setup.case.name);

    if (index > 0) await tabs.nth(index).click();
    await expect(replayTurn(page, 2)).toContainText(replies[1].reply.utterance);
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Recording");
    await expect(page.getByText(`${model} played ${setup.case.name}`)).toBeVisible();
    await button(page, "Turn 2").click();
    await expect(page.getByRole("complementary")).toHaveAccessibleName(`Inside ${setup.case.name} at turn 2`);
    await expectAccessible(page);
  }
});
