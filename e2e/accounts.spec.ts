import { addAccount, PASSWORD } from "./accounts.ts";
import { callAction, cookieFor } from "./actions.ts";
import { practicum } from "./cli.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { say, startSession } from "./room.ts";

async function claim(page, email) {
  await page.getByLabel("Name").fill("Test owner");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Create account" }).click();
}

test("the first visit on the machine makes the owner, and nobody else can", async ({
  page,
  visitor,
  emptyApp: app,
}) => {
  const [rival, remote] = [await visitor(), await visitor()];
  for (const each of [page, rival, remote]) await each.goto(app.url);
  await expectAccessible(page);

  await remote.setExtraHTTPHeaders({ "x-forwarded-for": "192.0.2.7" });
  await claim(remote, "remote@example.org");
  await expect(remote.getByRole("main").getByRole("alert")).toContainText("server's own machine");
  await remote.reload();
  await expect(remote.getByRole("heading")).toHaveText("Not set up yet");

  await claim(page, "Owner@Example.org");
  await expect(page.getByRole("heading", { name: "Who will you see today?" })).toBeVisible();
  await claim(rival, "rival@example.org");
  await expect(rival.getByRole("main").getByRole("alert")).toContainText("already has an owner");

  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByRole("list", { name: "Your account" })).toContainText(/Owner\s*owner@example\.org/);
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL(/sign-in/);
  await page.goto(`${app.url}/history`);
  await expect(page).toHaveURL(/sign-in/);
});

test("sign-in stops after five wrong passwords, even for the right one", async ({ page, app }) => {
  const { email } = await addAccount(app, "trainee");
  await page.goto("/sign-in");
  await expectAccessible(page);
  await page.getByLabel("Email").fill(email);
  for (const password of [..."12345", PASSWORD]) {
    await page.getByLabel("Password").fill(password);
    const answered = page.waitForResponse((response) => response.request().method() === "POST");
    await page.getByRole("button", { name: "Sign in" }).click();
    await answered;
    await expect(page.getByRole("main").getByRole("alert")).toContainText(
      password === PASSWORD ? "Too many" : "do not match",
    );
  }
});

test("people see only their own sessions", async ({ page, app, trainee: _, person }) => {
  const sessionId = await startSession(page, { client: "Dana" });
  await say(page, "Something private.");

  const owner = await person("owner");
  expect((await owner.page.goto(`/sessions/${sessionId}`)).status()).toBe(404);
  await expectAccessible(owner.page);
  const call = { path: `/sessions/${sessionId}`, name: "followAction", input: { sessionId, knownTurns: 0 } };
  expect(await (await callAction(app, { ...call, cookie: await cookieFor(app, owner.id) })).text()).toContain(
    '"code":"not_found"',
  );
  expect(await (await callAction(app, { ...call, cookie: "" })).text()).toContain('"code":"signed_out"');
});

test("a taken port and a data folder in use are each refused clearly", async ({ app }, info) => {
  const second = await practicum(["serve", "--port", "0"], { env: { PRACTICUM_DATA_DIR: app.dataDir } });
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Another Practicum server is using"),
  });
  const taken = await practicum(["serve", "--port", new URL(app.url).port], {
    env: { PRACTICUM_DATA_DIR: info.outputDir },
  });
  expect(taken).toMatchObject({ code: 1, stderr: expect.stringMatching(/127\.0\.0\.1:\d+ is taken/) });
});
