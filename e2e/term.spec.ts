import Papa from "papaparse";
import { createAccount, createClass, handedLink } from "./classroom.ts";
import { button, downloaded, link, row } from "./controls.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { messageBox, say } from "./room.ts";

test.use({ timezoneId: "UTC" });

test("from an empty install to a released grade", { tag: "@classroom" }, async ({
  page: ines,
  visitor,
  emptyApp,
}) => {
  test.slow();
  const open = (timezoneId) => visitor({ timezoneId, locale: "en-GB" });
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
    await expectAccessible(owner);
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
    await expectAccessible(ines);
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
    await expectAccessible(zoe);
    await link(ines, "Queue").click();
    await expect(row(ines, "Zoë Müller")).toContainText("New reply");
    await ines.getByLabel("Trainee").selectOption({ label: "=Ben" });
    await expect(row(ines, "Zoë Müller")).toBeHidden();
  });

  await test.step("the class picture and the export agree with it", async () => {
    await link(ines, "Classes").click();
    await expect(row(ines, "CBT skills")).toContainText("2 trainees");
    await expectAccessible(ines);
    await ines.getByRole("link", { name: "CBT skills" }).click();
    await link(ines, "Gradebook").click();
    expect(Papa.parse(await downloaded(link(ines, "Grades (CSV)")), { skipEmptyLines: true }).data).toEqual([
      ["Name", "Email", "First contact (out of 6)", "Mean"],
      ["'=Ben", "ben@example.org", "", ""],
      ["Zoë Müller", "zoe@example.org", "2.27", "2.27"],
    ]);
    const sheet = Papa.parse(await downloaded(link(ines, "Every score (CSV)")), {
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
});
