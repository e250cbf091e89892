import { createClass, handedLink, join } from "./classroom.ts";
import { button, downloaded, link } from "./controls.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { say, startSession } from "./room.ts";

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
  const data = JSON.parse(await downloaded(link(page, "Export all my data")));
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
