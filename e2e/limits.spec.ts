import { BYTES_A_REQUEST, REQUESTS_A_MINUTE } from "../lib/server/rate.ts";
import { addAccount } from "./accounts.ts";
import { callerAs } from "./actions.ts";
import { expect, test } from "./fixtures.ts";

test("a paste that is too large for a request says so, and stays in its box", async ({ person }) => {
  const { page } = await person("instructor");
  await page.goto("/cases/generate");
  const box = page.getByRole("textbox").first();
  // Hidden, since laying out so much text would take the browser many seconds.
  await box.evaluate((field) =>
    Object.assign(field, { hidden: true, value: "a".repeat(7e6) }).form.requestSubmit(),
  );
  await expect(page.getByRole("main").getByRole("alert")).toContainText("the limit is 6 MB");
  expect(await page.locator("textarea[hidden]").evaluate(({ value }) => value.length)).toBe(7e6);
});

test("countless keys are refused before they are read", async ({ app }) => {
  const call = await callerAs(app, app.owner.id);
  const settings = Object.fromEntries(Array.from({ length: 200_000 }, (_, index) => [`key${index}`, null]));
  const { failure } = await call("/", "startPracticeAction", { caseId: "dana", engine: "cars", settings });
  expect(failure.message).toBe("A request holds 20,000 values at most.");
});

test("one person's flood is refused, and nobody else's request is", async ({ app }) => {
  const [flooder, other] = await Promise.all(
    [0, 1].map(async () => callerAs(app, (await addAccount(app, "trainee")).id)),
  );
  const browse = async (call, more) =>
    (await call("/", "browseCardsAction", { engine: "cars", ...more })).failure?.code;
  // Each of these counts as sixty requests.
  const file = new Blob([new Uint8Array(59 * BYTES_A_REQUEST)]);
  for (let sent = 0; sent < REQUESTS_A_MINUTE / 60; sent++)
    expect(await browse(flooder, { file })).toBeUndefined();
  expect([await browse(flooder), await browse(other)]).toEqual(["rate_limited", undefined]);
});
