import { addAccount, signIn } from "./accounts.ts";
import { startFakeModel } from "./fake-model/server.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { say, startSession } from "./room.ts";

test("the critics can be given a model of their own, and a model that rates all alike is shown to be guessing", async ({
  page,
  emptyApp: app,
}) => {
  const judge = await startFakeModel({ apiKey: "sk-for-the-judge" });
  await signIn(page, app, await addAccount(app, "owner"));
  await page.goto(`${app.url}/settings/model`);
  await page.getByRole("button", { name: "Use a stronger model" }).click();
  await page.getByLabel("Address").fill(judge.url);
  await page.getByLabel("Key", { exact: true }).fill("sk-for-the-judge");
  await page.getByRole("button", { name: "Save and use" }).click();
  await expect(page.getByText(`sent to ${judge.url} to be rated`)).toBeVisible();

  await startSession(page, { client: "Dana" });
  await say(page, "What does that mean to you? [[n=5]]");
  await expect(page.getByRole("region", { name: "Depth of question" })).toContainText("5 of 5");
  expect(judge.requests.map(({ kind }) => kind)).toEqual(["reading", "json"]);

  expect(await (await page.goto(`${app.url}/settings/model`)).text()).not.toContain("sk-for-the-judge");
  await page.getByRole("button", { name: "Go back to the clients' model" }).click();
  await expect(page.getByRole("button", { name: "Use a stronger model" })).toBeVisible();
  await judge.close();

  await page.getByRole("button", { name: "Check this model" }).click();
  await expect(page.getByText("Deciding what a guarded client opens")).toContainText("No better than chance");
  await expectAccessible(page);

  await startSession(page, { client: "Dana" });
  await say(page, "What does that mean to you?");
  await expect(page.getByText("did no better than chance")).toBeVisible();
});
