import { eq } from "drizzle-orm";
import { builtInCases } from "../lib/cases/built-in.ts";
import { works } from "../lib/db/schema/classroom.ts";
import { withDatabase } from "./accounts.ts";
import { createClass, join } from "./classroom.ts";
import { button, link } from "./controls.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { finish, messageBox, say, startSession } from "./room.ts";

test.use({ timezoneId: "UTC" });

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
  await say(page, "What does that mean about you? [[reading-fault=key]]");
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
