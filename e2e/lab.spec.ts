import { classes, memberships } from "../lib/db/schema/classroom.ts";
import { addAccount, signIn, withDatabase } from "./accounts.ts";
import { downloaded } from "./controls.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { finish, messageBox, say } from "./room.ts";

function addClass(app, ...members) {
  withDatabase(app, (db) => {
    const { id: classId } = db.insert(classes).values({ name: "CBT 1" }).returning().get();
    for (const { id, role } of members) db.insert(memberships).values({ classId, userId: id, role }).run();
  });
}

/** Fills in the experiment form with a script as the only therapist. */
async function planScript(page, lines, fields = {}) {
  for (const name of ["Skilled", "Advice-giver"]) await page.getByRole("checkbox", { name }).uncheck();
  await page.getByRole("checkbox", { name: "A script" }).check();
  for (const [label, value] of Object.entries({ Script: lines.join("\n"), ...fields })) {
    await page.getByLabel(label, { exact: true }).fill(String(value));
  }
}

const badge = (page, name) => page.getByText(name, { exact: true });

test("@lab a new preset goes through an experiment to an assignment, and back as a trainee's curve", async ({
  page,
  app,
  person,
}) => {
  test.slow();
  const instructor = await addAccount(app, "instructor");
  const trainee = await person("trainee", "Ann");
  addClass(app, instructor, trainee);
  await signIn(page, app, instructor);
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(page.getByText("No experiments yet")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Copy Hard" }).first().click();
  await expect(page.getByRole("status")).toContainText("open by turn 16 at the earliest");
  await page.getByLabel("Turns between rapport checks").fill("0");
  await expect(page.getByText("Correct “Turns between rapport checks”")).toBeVisible();
  await page.getByLabel("Turns between rapport checks").fill("1");
  await expect(page.getByRole("status")).toContainText("open by turn 4 at the earliest");
  await page.getByLabel("Name").fill("Quick trust");
  await page.getByRole("checkbox", { name: "CBT 1" }).check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save preset" }).click();

  await page.getByRole("link", { name: "Test Quick trust" }).click();
  await planScript(page, ["Go on [[n=5]]", "And then? [[n=1]]", "Why? [[n=1]]"], { Repeats: 2000 });
  await expect(page.getByRole("region", { name: "Cost" })).toContainText(
    "8,000 sessions, and the limit is 5,000",
  );
  await expect(page.getByRole("button", { name: "Start experiment" })).toBeDisabled();
  await page.getByLabel("Repeats").fill("2");
  await expect(page.getByRole("region", { name: "Cost" })).toContainText("up to 100");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start experiment" }).click();

  await expect(badge(page, "Finished")).toBeVisible();
  const results = page.url();
  await expect(page.getByText("With the Scripted therapist, “Easy” and “Quick trust” differ.")).toBeVisible();
  await expect(page.getByRole("row", { name: "CDER I" }).getByRole("cell")).toHaveText([
    "100%51% to 100%, n = 4",
    "0%0% to 49%, n = 4",
  ]);
  await expectAccessible(page);
  expect(await downloaded(page.getByRole("link", { name: "Figures (CSV)" }))).toContain(
    '"Quick trust","Scripted",4,0,"experiences_open",2,2,2,4,',
  );
  await page.emulateMedia({ colorScheme: "dark" });
  const svg = await downloaded(page.getByRole("button", { name: "Save as SVG" }));
  expect(svg).toContain("Quick trust (n = 4)");
  expect(svg).toContain('stroke="rgb(31, 100, 89)"');
  expect(svg).not.toContain("var(");

  await page.locator('[data-point="Easy 2"]').click();
  await expect(page.getByRole("cell", { name: "Yes" })).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole("table").getByRole("link").first().click();
  await expect(page).toHaveURL(/debrief#turn-2$/);
  await expect(page.getByText("And then?").first()).toBeVisible();

  await page.goto(results);
  await page.getByRole("link", { name: "Assign Quick trust" }).click();
  await page.getByLabel("Title").fill("Week 3");
  await page.getByLabel("Client", { exact: true }).selectOption("dana");
  await page.getByRole("button", { name: "Set assignment" }).click();
  await page.waitForURL("**/classes/*");

  await trainee.page.reload();
  await trainee.page.getByRole("radio", { name: "Saved" }).check();
  await expect(trainee.page.getByLabel("Saved preset")).toContainText("Quick trust");
  await trainee.page.getByRole("button", { name: "Start assignment" }).click();
  await expect(messageBox(trainee.page)).toBeVisible();
  await say(trainee.page, "Tell me more [[n=5]]");
  await expect(trainee.page.getByText("An architect ignored her answer")).toBeVisible();
  await finish(trainee.page);

  await page.goto(results);
  await page.getByLabel("Lay my trainees' sessions over these").check();
  await expect(page.getByText("Trainees on Quick trust (n = 1)")).toBeVisible();
  await page.getByRole("radio", { name: "Experiences open" }).check();
  await page.getByText("As a table").click();
  await page.getByRole("link", { name: "2 n = 1" }).click();
  await expect(page.getByRole("row", { name: "Dana Quick trust Ann 2" })).toBeVisible();

  for (const stranger of [trainee, await person("instructor")]) {
    expect((await stranger.page.goto(results))?.status()).toBe(404);
  }
});

test("@lab a preset is exported and imported, and an edit does not reach its experiment", async ({
  person,
}) => {
  const { page } = await person("instructor");
  await page.goto("/lab/presets/new?engine=cars&preset=hard");
  await expect(page.getByRole("status")).toContainText("walk out at turn 1");
  await page.getByRole("button", { name: "Save preset" }).click();
  await page.getByRole("link", { name: "Test Hard 2" }).click();
  await planScript(page, ["No [[n=-20]]", "Again [[fault=filter]]"], { Repeats: 1 });
  await page.getByRole("button", { name: "Start experiment" }).click();
  await expect(page.getByText("2 sessions failed, and no figure includes them.")).toBeVisible();
  await expect(page.getByRole("row", { name: "Walked out" }).getByRole("cell")).toHaveText([
    "No session has finished.",
    "100%34% to 100%, n = 2",
  ]);
  const results = page.url();

  await page.goto("/lab");
  await page.getByRole("link", { name: "Edit Hard 2" }).click();
  const file = await downloaded(page.getByRole("link", { name: "Export" }));
  await page.getByLabel("Emotion at the start").fill("90");
  await page.getByRole("button", { name: "Save preset" }).click();
  await expect(page.getByText("Starts at 90")).toBeVisible();
  await page.getByRole("button", { name: "Import" }).click();
  const upload = (content) =>
    page
      .getByLabel("Preset file")
      .setInputFiles({ name: "preset.json", mimeType: "text/plain", buffer: Buffer.from(content) });
  await upload("x".repeat(3e6));
  await expect(page.getByText("the limit is 20 KB")).toBeVisible();
  await upload(file);
  await expect(page.getByLabel("Emotion at the start")).toHaveValue("35");

  await page.goto(results);
  await expect(page.getByRole("row", { name: "Emotion at the start" }).getByRole("cell")).toHaveText([
    "65",
    "35",
  ]);
  await page.getByRole("button", { name: "Run again" }).click();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page).not.toHaveURL(results);
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Delete experiment" }).click();
  await expect(page.getByRole("link", { name: "Easy against Hard 2" })).toHaveCount(1);
});

test("@lab an experiment outlives a crash, can be cancelled, and halts at its cap", async ({
  page,
  emptyApp: app,
}) => {
  await signIn(page, app, await addAccount(app, "owner"));
  await page.goto(`${app.url}/lab/experiments/new`);
  await planScript(page, ["Hello [[slow]]"], { Repeats: 1, "Sessions at once": 1, "Token cap": 100 });
  await page.getByLabel("IDSS").uncheck();
  await page.getByRole("button", { name: "Start experiment" }).click();
  await expect(page.getByText("It has reached its cap of 100 tokens.")).toBeVisible();
  await page.getByLabel("New token cap").fill("100000");
  await page.getByRole("button", { name: "Raise the cap" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(badge(page, "Cancelled")).toBeVisible();
  await page.getByRole("button", { name: "Go on" }).click();
  await expect(badge(page, "Running")).toBeVisible();
  await app.kill();
  await app.restart();
  await expect(badge(page, "Finished")).toBeVisible({ timeout: 30_000 });
  const counts = withDatabase(app, (db) =>
    db.get("select count(*) as sessions, sum(turns) as turns from sessions"),
  );
  expect(counts).toEqual({ sessions: 4, turns: 4 });
});
