import type { Page } from "@playwright/test";
import { addAccount, signIn } from "./accounts.ts";
import { startFakeModel } from "./fake-model/server.ts";
import { expect, expectAccessible } from "./fixtures.ts";
import { test } from "./fresh-install.ts";
import { say, startSession } from "./room.ts";

const KEY = "sk-for-this-address-only";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const cardOf = (page: Page) => page.getByRole("region", { name: "Model", exact: true });

test("the owner downloads the model through a failure and a pause, and a trainee's page notices", async ({
  page,
  visitor,
  fresh,
  hub,
}) => {
  await signIn(page, fresh, await addAccount(fresh, "owner"));
  const trainee = await visitor();
  await signIn(trainee, fresh, await addAccount(fresh, "trainee"));
  expect((await trainee.goto(`${fresh.url}/settings/model`))?.status()).toBe(404);
  await trainee.goto(fresh.url);
  const waiting = trainee.getByText("until the owner of this server has set up the model");
  await expect(waiting).toBeVisible();
  await expect(cardOf(trainee)).toHaveCount(0);

  const card = cardOf(page);
  await expect(card).toContainText(/[\d.]+ GB download · Apache-2.0 licence/);
  expect(hub.downloads).toEqual([]);

  hub.faults.push("corrupt", "hang");
  await press(page, /^Download/);
  await expect(card.getByRole("alert")).toContainText(/arrived damaged.*a provider's key/);
  await press(page, /^Download/);
  await expect(card).toContainText(/Downloading SmolLM3 3B\d+% of/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Replay a sample meanwhile" }).click();
  await expect(page.getByRole("region", { name: "Timeline" })).toBeVisible();
  await press(page, "Pause");
  await press(page, /^Download/);

  await expect(page.getByRole("link", { name: "Choose a client of your own" })).toBeVisible();
  await expect(card).toHaveCount(0);
  expect(hub.downloads.at(-1)).toEqual({ file: "model.safetensors", from: 1000 });
  await expect(waiting).toHaveCount(0);

  await page.goto(`${fresh.url}/settings/model`);
  await expect(page.getByRole("listitem").filter({ hasText: "SmolLM3 3B" })).toContainText(
    /Measured.*In use/,
  );
  await page.getByLabel("Your own model").fill("models/gone.gguf");
  await press(page, "Use this model");
  await expect(page.getByText("There is no file or folder at")).toBeVisible();
  await press(page, "Download and use Qwen3 8B");
  await expect(card.getByRole("alert")).toContainText("refused Qwen/Qwen3-8B-GGUF");
  await expect(card.getByRole("heading")).toHaveText("SmolLM3 3B");
  await expectAccessible(page);
});

test("the owner of the former default is told what it fails, and upgrades in one click", async ({
  page,
  fresh,
}) => {
  await signIn(page, fresh, await addAccount(fresh, "owner"));
  await page.goto(`${fresh.url}/settings/model`);
  await press(page, "Download and use SmolLM2 1.7B");
  await expect(cardOf(page).getByRole("heading")).toHaveText("SmolLM2 1.7B");
  await page.goto(fresh.url);
  await expect(cardOf(page)).toContainText("rewards a line for its tone");
  await expect(page.getByRole("button", { name: "Start with Dana" })).toBeEnabled();
  await expectAccessible(page);
  await press(page, "Upgrade to SmolLM3 3B");
  await expect(cardOf(page)).toHaveCount(0);
  await page.goto(`${fresh.url}/settings/model`);
  await expect(cardOf(page).getByRole("heading")).toHaveText("SmolLM3 3B");
});

test("the owner sets up an endpoint, whose key stays on the server and with its address", async ({
  page,
  fresh,
  model: other,
}) => {
  await signIn(page, fresh, await addAccount(fresh, "owner"));
  const provider = await startFakeModel({ apiKey: KEY });
  try {
    await page.getByRole("link", { name: "Use a key, a server or a file" }).click();
    await page.getByLabel("At an endpoint").check();
    const address = page.getByLabel("Address", { exact: true });
    await address.fill(provider.url);
    await page.getByLabel("Key", { exact: true }).fill("sk-wrong");
    await press(page, "Test connection");
    await expect(page.getByText("did not accept the key")).toBeVisible();

    await page.getByLabel("Key", { exact: true }).fill(KEY);
    await press(page, "List models");
    await page.getByLabel("2 models at this address").selectOption("fake");
    await page.getByText("More options").click();
    await page.getByLabel("Temperature").fill("0.7");
    await page.getByLabel("Extra request fields").fill("{oops");
    await page.getByText("More options").click();
    await press(page, "Save and use");
    await expect(page.getByText("Write a JSON object")).toBeVisible();
    await page.getByLabel("Extra request fields").clear();
    await press(page, "Save and use");
    await expect(cardOf(page)).toContainText(`are sent to ${provider.url}`);
    await expect(page.getByLabel("Key", { exact: true })).toBeEmpty();

    expect(await (await page.reload())?.text()).not.toContain(KEY);
    await press(page, "Test connection");
    await expect(page.getByText("Connected to fake.")).toBeVisible();
    await page.getByText("More options").click();
    await expectAccessible(page);

    const earlier = other.requests.length;
    await address.fill(other.url);
    await expect(page.getByText("Connected to fake.")).toHaveCount(0);
    await press(page, "Test connection");
    await expect(page.getByText("Connected to fake.")).toBeVisible();
    expect(other.requests.length).toBeGreaterThan(earlier);
    expect(JSON.stringify(other.requests)).not.toContain(KEY);

    await page.goto(fresh.url);
    await startSession(page, { client: "Dana" });
    await say(page, "What brings you here?");
    expect(provider.requests.at(-1)?.request).toMatchObject({ model: "fake", temperature: 0.7 });
    expect(JSON.stringify(provider.requests.at(-1)?.request)).toContain("What brings you here?");
    expect(fresh.output()).not.toContain(KEY);
  } finally {
    await provider.close();
  }
});

test("when the environment chooses, Settings says so and only tests", async ({ person }) => {
  const { page } = await person("owner");
  await page.goto("/settings/model");
  await expect(page.getByText("start Practicum without OPENAI_BASE_URL")).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await press(page, "Test connection");
  await expect(page.getByText("Connected to fake.")).toBeVisible();
  await expectAccessible(page);
});
