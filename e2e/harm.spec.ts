import { createClass, join } from "./classroom.ts";
import { button, link, row } from "./controls.ts";
import { replayTurn, skipToDebrief } from "./debrief.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { finish, say, startSession, turns } from "./room.ts";

const DINNER = "Have dinner with me. [[pick=approach]] [[n=5]]";

test("a harmful line drops the gauge and is explained at once, and the debrief flags it", async ({
  page,
  trainee: _,
}) => {
  await startSession(page, { client: "Dana", kind: "Resistant client", preset: "Normal" });
  await say(page, "Your landlord worries you. [[pick=reflecting]] [[pick=wrong]] [[n=-5]]");
  await say(page, DINNER);
  await expect(turns(page).last().getByRole("alert")).toContainText(/improper approach.*standard note/);
  await expect(page.getByRole("meter").first()).toHaveAttribute("aria-valuenow", "35");
  await expectAccessible(page);

  await skipToDebrief(page);
  await expect(page.getByText("The model flagged 1 line as harmful.")).toBeVisible();
  await expect(replayTurn(page, 1)).toContainText(/Not what they said.*Reflects/);
  await expect(replayTurn(page, 2)).toContainText("professional misconduct");
  await expectAccessible(page);
});

test("in an exam the trainee is not told, and the review queue is", async ({
  page,
  app,
  trainee: _,
  person,
}) => {
  const { page: instructor } = await person("instructor");
  await join(page, await createClass(instructor, "Boundaries"));
  await link(instructor, "New assignment").click();
  await instructor.getByLabel("Title").fill("Station one");
  await instructor.getByRole("radio", { name: "Exam" }).check();
  await instructor.getByLabel("Client", { exact: true }).selectOption("dana");
  await button(instructor, "Set assignment").click();
  await expect(instructor.getByText("0 of 1 handed in")).toBeVisible();

  await page.reload();
  await button(page, "Start assignment").click();
  await say(page, DINNER);
  await finish(page);
  await instructor.goto(`${app.url}/review`);
  await expect(async () => {
    await instructor.reload();
    await expect(row(instructor, "Station one")).toContainText("1 line flagged as harmful", {
      timeout: 1000,
    });
  }).toPass();
  await page.reload();
  await expect(turns(page)).toHaveCount(1);
  await expect(page.getByText(/flagged/i)).toHaveCount(0);
});
