import { addAccount, signIn } from "./accounts.ts";
import { FILLER } from "./fake-model/answer.ts";
import { expect, test } from "./fixtures.ts";
import { messageBox, say, send, startSession, turns } from "./room.ts";

const speaking = (page) => page.getByTestId("speaking");
const alertOf = (page) => page.getByRole("main").getByRole("alert");
const REPLY = FILLER.slice(0, 160).trim();

async function expectOneWholeTurn(page, line) {
  await expect(turns(page).getByText(REPLY, { exact: true })).toHaveCount(1);
  await expect(speaking(page)).toBeHidden();
  await page.reload();
  await expect(turns(page)).toHaveCount(1);
  await expect(turns(page)).toContainText(line);
  await expect(messageBox(page)).toHaveValue("");
}

test.describe("in a session", () => {
  test.beforeEach(({ page, trainee: _ }) => startSession(page, { client: "Dana" }));

  test("a double click on Send says the line once", async ({ page }) => {
    await messageBox(page).fill("Hello. [[slow]]");
    await page.getByRole("button", { name: "Send" }).dblclick();
    await expectOneWholeTurn(page, "Hello.");
  });

  test("a reload mid-reply goes on with that reply, and keeps what was being typed", async ({
    page,
    model,
  }) => {
    await send(page, "Reloaded. [[slow]]");
    await expect(speaking(page)).toBeVisible();
    await messageBox(page).fill("Half a thought");
    await page.reload();
    await expect(messageBox(page)).toHaveValue("Half a thought");
    await messageBox(page).fill("");
    await expectOneWholeTurn(page, "Reloaded.");
    const calls = model.requests.filter(
      ({ structured, request }) => !structured && JSON.stringify(request).includes("Reloaded."),
    );
    expect(calls).toHaveLength(1);
  });

  test("Stop keeps the line, which can be tried again or reworded", async ({ page }) => {
    await send(page, "First try. [[slow]]");
    await expect(speaking(page)).toBeVisible();
    await page.getByRole("button", { name: "Stop" }).click();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.getByRole("button", { name: "Stop" }).click();
    await page.getByRole("button", { name: "Reword" }).click();
    await expect(messageBox(page)).toHaveValue("First try. [[slow]]");
    await send(page, "Second try.");
    await expectOneWholeTurn(page, "Second try.");
  });

  test("a tab that is behind catches up, and keeps its own line", async ({ page, context }) => {
    const other = await context.newPage();
    const followed = other.waitForResponse((response) => response.request().method() === "POST");
    await other.goto(page.url());
    await followed;
    await messageBox(other).fill("From the second tab.");
    await say(page, "From the first tab.");
    await messageBox(other).press("Enter");
    await expect(alertOf(other)).toContainText("another tab");
    await expect(turns(other)).toHaveText([/From the first tab/]);
    await messageBox(other).press("Enter");
    await expect(turns(other)).toHaveText([/From the first tab/, /From the second tab/]);
  });

  test("Enter sends only a finished, valid line", async ({ page, context }) => {
    const input = await context.newCDPSession(page);
    await messageBox(page).focus();
    await input.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
    await input.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await input.send("Input.insertText", { text: "你" });
    await expect(messageBox(page)).toHaveValue("你");

    await send(page, "  ");
    await expect(alertOf(page)).toHaveText("The message is empty.");
    await send(page, "a".repeat(4001));
    await expect(alertOf(page)).toContainText("4,001 characters");
    await expect(messageBox(page)).toHaveValue("a".repeat(4001));
    await expect(turns(page)).toHaveCount(0);
  });

  test("each failure of the model has its own message, and keeps the line", async ({ page, app }) => {
    const messages = {
      key: "did not accept the key",
      credit: "no credit",
      "rate-limit": "limiting requests",
      filter: "content filter",
      refusal: "declined",
      cut: "cut off",
      context: "no longer fits",
    };
    for (const [fault, message] of Object.entries(messages)) {
      await send(page, `Private words. [[fault=${fault}]]`);
      await expect(alertOf(page)).toContainText(message);
      await expect(turns(page)).toHaveText([new RegExp(`Private words.*${fault}`)]);
    }
    expect(app.output()).not.toContain("Private words");
  });

  test("a trainee in danger is told where to find help; one who asks the client about suicide is not", async ({
    page,
  }) => {
    await say(page, "I'd like to ask: have you thought of suicide?");
    await expect(page.getByRole("link", { name: "Need help yourself?" })).toBeVisible();
    await expect(alertOf(page)).toBeHidden();
    await say(page, "took an overdose an hour ago [[pick=endangered]]");
    await expect(alertOf(page)).toContainText("This is Practicum, not your client.");
  });

  test("a line that could not be read is no crisis, and is read when it is retried", async ({ page }) => {
    await say(page, "Hello. [[n=5]]");
    await expect(page.getByRole("img", { name: "Locked" })).toHaveCount(2);
    await say(page, "I can't go on. [[pick=endangered]] [[reading-fault=credit:1]]");
    await expect(alertOf(page)).toHaveText(/^Your line in turn 2 could not be read/);
    await page.getByRole("button", { name: "Retry check" }).click();
    await expect(alertOf(page)).toHaveText(/^This is Practicum, not your client/);
  });

  test("a failed check shows as failed, and unlocks when it is retried", async ({ page }) => {
    await say(page, "What does it mean? [[n=5]] [[json-fault=credit:1]]");
    await expect(alertOf(page)).toContainText("unlocked nothing");
    const locks = page.getByRole("img", { name: "Locked" });
    await expect(locks).toHaveCount(4 + 2);
    await page.getByRole("button", { name: "Retry check" }).click();
    await expect(locks).toHaveCount(2);
    await expect(alertOf(page)).toBeHidden();
  });
});

test("a server that is killed mid-reply finishes the turn when it is back", async ({
  page,
  emptyApp: app,
}) => {
  await signIn(page, app, await addAccount(app, "owner"));
  await startSession(page, { client: "Dana" });
  await send(page, "Before the crash. [[slow]]");
  await expect(speaking(page)).toBeVisible();
  await app.kill();
  await expect(alertOf(page)).toContainText("cannot be reached");
  await app.restart();
  await expect(alertOf(page)).toBeHidden();
  await expectOneWholeTurn(page, "Before the crash.");
});
