import { text } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import Papa from "papaparse";
import { builtInCases } from "../lib/cases/built-in.ts";
import { works } from "../lib/db/schema/classroom.ts";
import { PASSWORD, withDatabase } from "./accounts.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { finish, messageBox, say, startSession } from "./room.ts";

test.use({ timezoneId: "UTC" });

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const row = (page, name) => page.getByRole("listitem").filter({ hasText: name });

async function createAccount(page, url, fields = {}) {
  await page.goto(url);
  for (const [label, value] of Object.entries({ ...fields, Password: PASSWORD }))
    await page.getByLabel(label).fill(value);
  await button(page, "Create account").click();
  await expect(page.getByRole("heading", { name: "Who will you see today?" })).toBeVisible();
}

/** Opens the dialog behind a button in someone's row, and gives the link in it. */
async function handedLink(page, name, opener) {
  await button(row(page, name), opener).click();
  const url = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await button(page, "Close").click();
  return url;
}

async function createClass(page, name) {
  await link(page, "Classes").click();
  await button(page, "New class").click();
  await page.getByLabel("Name").fill(name);
  await button(page, "Create class").click();
  return page.getByLabel("Join link").inputValue();
}

async function join(page, url) {
  await page.goto(url);
  await page.getByRole("button", { name: "Join as" }).click();
  await page.waitForURL("/");
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, name).click()]);
  return text(await download.createReadStream());
}

test("from an empty install to a released grade", { tag: "@classroom" }, async ({
  page: ines,
  browser,
  emptyApp,
}) => {
  test.slow();
  const open = async (timezoneId) => (await browser.newContext({ timezoneId, locale: "en-GB" })).newPage();
  const [owner, zoe, ben] = [await open("UTC"), await open("Asia/Tokyo"), await open("UTC")];
  const home = emptyApp.url;

  await test.step("the owner invites an instructor", async () => {
    await createAccount(owner, home, { Name: "Olu", Email: "olu@example.org" });
    await owner.goto(`${home}/settings/people`);
    await owner.getByLabel("Name").fill("Ines Duarte");
    await owner.getByLabel("Email").fill("ines@example.org");
    await button(owner, "Invite").click();
    const invitation = await handedLink(owner, "Ines", "Show link");
    await expectAccessible(owner);
    await createAccount(ines, invitation);
  });

  await test.step("one trainee comes by the roster, and one by the join link", async () => {
    const joinLink = await createClass(ines, "CBT skills");
    await button(ines, "Import a roster").click();
    const roster =
      "Spring intake;\r\n\r\nName;E-mail\r\nZoë Müller;ZOE@example.org\r\nCy Park;cy.example.org\r\n";
    const file = { name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(roster, "latin1") };
    await ines.getByLabel("A CSV file").setInputFiles(file);
    await expect(ines.getByRole("dialog").getByRole("alert")).toContainText(
      "Row 5: “cy.example.org” is not an email",
    );
    await expect(button(ines, "Invite 1 person")).toBeDisabled();
    await expectAccessible(ines);
    await ines.getByLabel("pasted").fill(roster.replace("cy.", "cy@"));
    await button(ines, "Preview").click();
    await button(ines, "Invite 2 people").click();
    await createAccount(zoe, await handedLink(ines, "Zoë Müller", "Show link"));
    await createAccount(ben, joinLink, { Name: "=Ben", Email: "ben@example.org" });
    await button(ines, "Revoke link").click();
    await expect(ines.getByText("2 trainees, and 1 invited")).toBeVisible();
    await expectAccessible(ines);
    await owner.goto(joinLink);
    await expect(owner.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
  });

  await test.step("the instructor sets an assignment", async () => {
    await link(ines, "New assignment").click();
    await ines.getByLabel("Title").fill("First contact");
    await ines.getByLabel("Instructions").fill("Agree on an agenda.");
    await ines.getByLabel("Turns").fill("3");
    await ines.getByLabel("Due").fill("2099-03-01T12:00");
    await ines.getByRole("radio", { name: "Resistant client" }).check();
    await ines.getByRole("radio", { name: "Hard" }).check();
    await ines.getByLabel("Client", { exact: true }).selectOption("dana");
    await expectAccessible(ines);
    await button(ines, "Set assignment").click();
    await expect(ines.getByText("0 of 2 handed in")).toBeVisible();
  });

  await test.step("the trainees play it, and one is watched", async () => {
    await zoe.reload();
    await expect(row(zoe, "First contact")).toContainText("1 Mar 2099, 21:00 GMT+9");
    await expectAccessible(zoe);
    await button(zoe, "Start assignment").click();
    await say(zoe, "What shall we put on our agenda?");
    await ines.getByRole("link", { name: "First contact" }).click();
    await link(ines, "Watch live").click();
    await expect(zoe.getByText("Ines Duarte is watching")).toBeVisible();
    await say(zoe, "That sounds exhausting. [[say=sounds exhausting]] [[n=2]]");
    await expect(ines.getByRole("list", { name: "Transcript" })).toContainText("That sounds exhausting");
    await expect(zoe.getByText("1 turn left")).toBeVisible();
    for (const page of [ines, zoe]) await expectAccessible(page);
    await say(zoe, "What would help?");
    await expect(messageBox(zoe)).toBeHidden();
    await expect(ines.getByRole("region", { name: "Grade" })).toBeVisible();

    await ben.reload();
    await button(ben, "Start assignment").click();
    await expect(messageBox(ben)).toBeVisible();
    while (await messageBox(ben).isVisible()) await say(ben, "Just cheer up. [[n=-30]]");
  });

  await test.step("the instructor searches, comments, scores and releases", async () => {
    await link(ines, "Review").click();
    await expect(row(ines, "=Ben")).toContainText("Walked out");
    await ines.getByLabel("Search transcripts").fill("exhausted");
    await button(ines, "Search").click();
    await expect(ines.getByRole("list", { name: "Sessions" }).getByRole("listitem")).toHaveText([
      /Zoë Müller/,
    ]);
    await expectAccessible(ines);
    await link(ines, "Review").click();
    await expect(row(ines, "=Ben")).toBeVisible();
    await ines.getByRole("link", { name: "Zoë Müller" }).click();
    await button(ines, "Comment on turn 2").click();
    await ines.getByRole("textbox", { name: "Comment on turn 2" }).fill("A good reflection.");
    await button(ines, "Post").click();
    await expect(button(ines, "Reply on turn 2")).toBeVisible();
    await expectAccessible(ines);

    await ines.getByRole("button", { name: "Rubric" }).click();
    const agenda = ines.getByRole("list", { name: "Rubric items" }).getByRole("listitem").first();
    await expect(agenda).toContainText("2 of 6");
    await button(agenda, "5").click();
    await expect(agenda).toContainText("5, by Ines Duarte");
    await button(ines, "Accept the draft for the rest").click();
    await expect(ines.getByRole("region", { name: "Grade" })).toContainText("2.3 of 6 (total 25 of 66)");
    await expectAccessible(ines);
    await zoe.goto(`${home}/classes`);
    await expect(row(zoe, "First contact")).toContainText("Handed in");
    await button(ines, "Release").click();
    await expect(ines.getByRole("region", { name: "Grade" })).toContainText("Released");
    await ines.keyboard.press("Shift+ArrowDown");
    await expect(ines.getByRole("heading", { level: 1 })).toHaveText("=Ben");
  });

  await test.step("the trainee is told, reads the grade and replies", async () => {
    await zoe.goto(home);
    await link(zoe, "Read the review").click();
    await expect(zoe.getByText("Grade 2.3 of 6 (total 25 of 66)")).toBeVisible();
    await expect(zoe.getByText("A good reflection.")).toBeVisible();
    await button(zoe, "Reply on turn 2").click();
    await zoe.getByRole("textbox").fill("Thank you.");
    await zoe.keyboard.press("Control+Enter");
    await expect(button(zoe, "Delete")).toBeVisible();
    await expectAccessible(zoe);
    await link(zoe, "Classes").click();
    await expect(row(zoe, "First contact")).toContainText("Grade 2.3");
    await expect(link(zoe, "Read the review")).toBeHidden();
    await link(ines, "Queue").click();
    await expect(row(ines, "Zoë Müller")).toContainText("New reply");
    await ines.getByLabel("Trainee").selectOption({ label: "=Ben" });
    await expect(row(ines, "Zoë Müller")).toBeHidden();
  });

  await test.step("the class picture and the export agree with it", async () => {
    await link(ines, "Classes").click();
    await ines.getByRole("link", { name: "CBT skills" }).click();
    await link(ines, "Gradebook").click();
    expect(Papa.parse(await downloaded(ines, "Grades (CSV)"), { skipEmptyLines: true }).data).toEqual([
      ["Name", "Email", "First contact (mean of 6)", "Mean"],
      ["'=Ben", "ben@example.org", "", ""],
      ["Zoë Müller", "zoe@example.org", "2.27", "2.27"],
    ]);
    const sheet = Papa.parse(await downloaded(ines, "Every score (CSV)"), {
      header: true,
      skipEmptyLines: true,
    });
    expect(sheet.data).toMatchObject([
      { Status: "Handed in", "Walked out": "true", Agenda: "" },
      { Status: "Released", Total: "25", Agenda: "5", "Agenda (model's draft)": "2" },
    ]);
    await expectAccessible(ines);
    await link(ines, "Class picture").click();
    await expect(ines.getByRole("row", { name: "Zoë Müller" }).getByRole("cell").first()).toHaveText("5.0");
    await expect(ines.getByRole("row", { name: "All items" }).getByRole("cell")).toHaveText([
      "1",
      "0%",
      "0%",
      "−3",
    ]);
    await expectAccessible(ines);
  });
  for (const page of [owner, zoe, ben]) await page.context().close();
});

test("an exam keeps its answers until it is released", { tag: "@classroom" }, async ({
  page,
  app,
  trainee: _,
  person,
}) => {
  const [belief] = builtInCases().find(({ id }) => id === "dana").case.diagram.coreBeliefs;
  const { page: teacher } = await person("instructor");
  await join(page, await createClass(teacher, "Finals"));
  const earlier = await startSession(page, { client: "Dana" });
  await say(page, "Hello");
  await finish(page);
  await link(page, "Go to the debrief").click();
  await button(page, "Skip and see the answers").click();
  await button(page, "Share with your instructor").click();
  await expect(page.getByText("Shared with the instructors of Finals")).toBeVisible();

  await link(teacher, "New assignment").click();
  await teacher.getByLabel("Title").fill("Final exam");
  await teacher.getByLabel("Due").fill("2099-03-01T12:00");
  await teacher.getByLabel("Require a formulation").check();
  await teacher.getByLabel("Client", { exact: true }).selectOption("dana");
  await teacher.getByRole("radio", { name: "Exam" }).check();
  await button(teacher, "Set assignment").click();
  await teacher.getByRole("link", { name: "Final exam" }).click();
  await link(teacher, "Edit").click();
  await expect(teacher.getByLabel("Due")).toHaveValue("2099-03-01T12:00");
  await teacher.getByLabel("Minutes").fill("30");
  await expectAccessible(teacher);
  await button(teacher, "Save").click();
  await expect(teacher.getByText("With Dana · 30 minutes")).toBeVisible();

  await page.goto("/");
  await expect(button(page, "Start with Dana")).toBeHidden();
  await button(page, "Start assignment").click();
  await button(page, "Start the clock").click();
  await say(page, "What does that mean about you? [[json-fault=key]]");
  await expect(page.getByRole("timer")).toHaveText(/^(29:\d\d|30:00) left$/);
  const exam = page.url().split("/").at(-1);
  const createdAt = new Date(Date.now() - 30 * 60_000);
  withDatabase(app, (db) => db.update(works).set({ createdAt }).where(eq(works.sessionId, exam)).run());
  await expect(messageBox(page)).toBeHidden();
  await link(page, "Go to the debrief").click();
  await page.getByLabel("Core beliefs").fill("I must cope alone");
  await button(page, "Hand in formulation").click();
  await expect(page.getByText("Final exam is handed in")).toBeVisible();

  const doors = [exam, earlier].flatMap((id) => [
    `/sessions/${id}/debrief`,
    `/sessions/${id}/export?format=json`,
  ]);
  const leaks = async () => {
    const paths = [...doors, "/settings/export"];
    const bodies = await Promise.all(paths.map(async (path) => (await page.request.get(path)).text()));
    return paths.filter((_, index) => bodies[index].includes(belief));
  };
  expect(await leaks()).toEqual([]);

  await expect(async () => {
    await teacher.reload();
    expect(await teacher.getByRole("row", { name: "Handed in" }).textContent()).toContain("Feedback failed");
  }).toPass({ timeout: 15_000 });
  await expectAccessible(teacher);
  await button(teacher, "Release the answers").click();
  await button(teacher, "End and release").click();
  await expect(teacher.getByText("Exam, answers released")).toBeVisible();
  await page.reload();
  await button(page, "Open the debrief").click();
  await expect(page.getByRole("navigation", { name: "Debrief" })).toBeVisible();
  expect(await leaks()).toEqual([...doors, "/settings/export"]);
});

test("a lost password, an export and an erasure", { tag: "@classroom" }, async ({
  page,
  trainee,
  person,
}) => {
  const { page: teacher } = await person("instructor");
  await join(page, await createClass(teacher, "Evening class"));
  await startSession(page, { client: "Theo" });
  await say(page, "A line of my own");

  await teacher.reload();
  const reset = await handedLink(teacher, trainee.email, "Reset link");
  await page.goto(reset);
  await page.getByLabel("New password").fill("a second password");
  await expectAccessible(page);
  await button(page, "Set password").click();
  await link(page, "Settings").click();
  await page.getByLabel("Current password").fill("a second password");
  await page.getByLabel("New password").fill("a third password");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await expectAccessible(page);
  const data = JSON.parse(await downloaded(page, "Export all my data"));
  expect(data).toMatchObject({
    account: { email: trainee.email },
    classes: [{ name: "Evening class" }],
    sessions: [{ turns: [{ therapist: "A line of my own" }] }],
  });

  const { page: owner } = await person("owner");
  await owner.goto(`/settings/people?search=${trainee.email}`);
  await button(owner, "Erase").click();
  await button(owner, "Erase for good").click();
  await expect(owner.getByText("0 matching accounts")).toBeVisible();
  await page.reload();
  await expect(page).toHaveURL("/sign-in");
});
