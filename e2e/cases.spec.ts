import { readFileSync } from "node:fs";
import { readCases } from "../lib/cases/case-file.ts";
import {
  carsFile,
  generatorInput,
  jsonBytes,
  mindVoyagerFile,
  patientPsiRow,
} from "../lib/cases/sample-files.ts";
import { callAction, cookieFor } from "./actions.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { messageBox, say, startSession, turns } from "./room.ts";

const upload = (page, value, name = "clients.json") =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(jsonBytes(value)) });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const clients = (page) => page.getByRole("list", { name: "Clients" }).getByRole("heading");
const saved = (page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();
const EDITOR = /\/cases\/[\da-f-]{36}$/;

async function importOne(page, file) {
  await page.goto("/cases/import");
  await upload(page, file);
  await button(page, "Import 1 client").click();
  await page.waitForURL(EDITOR);
  return page.url();
}

test("a file is previewed, imported, played and exported", { tag: "@cases" }, async ({
  page,
  trainee: _,
  person,
}) => {
  const { page: staff } = await person("instructor");
  await staff.goto("/cases/import");
  await upload(staff, [
    mindVoyagerFile,
    { ...carsFile, main_ccd: { ...carsFile.main_ccd, core_beliefs: [] } },
  ]);
  await expect(staff.getByRole("main").getByRole("alert")).toContainText(
    "[1].main_ccd.core_beliefs: expected",
  );

  const file = [
    { ...patientPsiRow, name: "Pia", id: "1-2" },
    { ...carsFile, name: "Cato" },
    { ...patientPsiRow, name: "Pia" },
  ];
  await upload(staff, file);
  await expect(staff.getByRole("row")).toHaveText([/Client/, /Cato\s*CARS0/, /Pia\s*MindVoyager2/]);
  await expectAccessible(staff);
  await button(staff, "Import 2 clients").click();
  await staff.waitForURL("/cases");
  await expectAccessible(staff);

  await startSession(page, { client: "Cato", kind: "Resistant client" });
  await say(page, "Hello. [[say=I am only passing through.]]");
  await expect(turns(page)).toContainText("I am only passing through.");

  await staff.getByRole("link", { name: /Cato/ }).click();
  await button(staff, "Export").click();
  const downloading = staff.waitForEvent("download");
  await staff.getByRole("link", { name: "CARS format" }).click();
  expect(readCases(readFileSync(await (await downloading).path()))).toEqual(readCases(jsonBytes(file[1])));

  await button(staff, "Close").click();
  await button(staff, "Archive").click();
  await expect(button(staff, "Restore")).toBeVisible();
  await say(page, "Are you still there? [[say=Still here.]]");
  await expect(turns(page).last()).toContainText("Still here.");
  await page.goto("/");
  await page.getByRole("radio", { name: "Resistant client" }).check();
  await page.getByLabel("Search").fill("Cato");
  await expect(page.getByRole("heading", { name: "Nobody matches" })).toBeVisible();
});

test("a case is written, tried and published", { tag: "@cases" }, async ({
  page,
  trainee: _,
  person,
  model,
}) => {
  const { page: staff } = await person("instructor");
  await staff.goto("/cases");
  await button(staff, "Write a case").click();
  await box(staff, "Name").fill("Wren");
  await box(staff, "Relevant history").fill("Raised on a lighthouse.");
  await button(staff, "Publish").click();
  await expect(box(staff, "Core beliefs")).toBeFocused();
  await expect(box(staff, "Core beliefs")).toHaveAccessibleDescription(/Add at least one/);
  await expectAccessible(staff);

  await staff.reload();
  await expect(box(staff, "Relevant history")).toHaveValue("Raised on a lighthouse.");
  await box(staff, "Core beliefs").fill("I am alone.\n\nI am odd.");
  await box(staff, "Intermediate beliefs").fill("If I call, nobody comes.");
  await box(staff, "Coping strategies").fill("Never calls.");
  await box(staff, "Situation").fill("The ferry was cancelled.");
  await box(staff, "Thought, feeling and behaviour").fill("Felt relieved.");
  await button(staff, "Talk to this draft").click();
  await button(staff, "Start").click();
  await expect(messageBox(staff)).toBeVisible();
  await say(staff, "How was your week, Wren?");
  expect(JSON.stringify(model.requests.map(({ request }) => request))).toContain("The ferry was cancelled.");

  await page.reload();
  await expect(button(page, "Start with Nadia")).toBeVisible();
  await expect(button(page, "Start with Wren")).toBeHidden();
  await staff.goBack();
  await button(staff, "Publish").click();
  await expect(staff.getByText("Published", { exact: true })).toBeVisible();
  await startSession(page, { client: "Wren" });

  await box(staff, "Situation").fill("The bridge was shut.");
  await button(staff, "Publish changes").click();
  await expect(staff.getByText("Published", { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByText("The ferry was cancelled.")).toBeVisible();
});

test("a chart is read, edited and exported, and no trainee's page holds it", { tag: "@cases" }, async ({
  page,
  trainee: _,
  person,
}) => {
  const { page: staff } = await person("instructor");
  const chart = staff.getByRole("region", { name: "The chart" });
  await staff.goto("/cases/gordon");
  await expect(chart).toContainText("You live with your wife Jean in a bungalow.");
  await expect(chart.getByRole("textbox")).toHaveCount(0);

  await importOne(staff, { ...mindVoyagerFile, name: "Orla" });
  await expect(chart).toContainText("Never describe a method");
  await expect(chart.getByRole("textbox")).toHaveCount(11);
  const [home, thoughts] = ["You live on a houseboat.", "No. You have never wished to die."];
  await box(chart, "Home").fill(home);
  await box(chart, "Thoughts of suicide").fill(thoughts);
  await expectAccessible(staff);
  await button(staff, "Publish changes").click();
  await expect(staff.getByText("Published", { exact: true })).toBeVisible();
  await staff.reload();
  await expect(box(chart, "Thoughts of suicide")).toHaveValue(thoughts);
  const file = await staff.request.get(`${staff.url()}/export?format=mindVoyager`);
  expect(readCases(await file.body())[0].chart).toEqual({ home, risk: { thoughts } });

  await page.reload();
  await expect(button(page, "Start with Orla")).toBeVisible();
  expect(await page.content()).not.toMatch(/houseboat|wished to die|bungalow/);
  await startSession(page, { client: "Orla" });
  await page.reload();
  await expect(messageBox(page)).toBeVisible();
  expect(await page.content()).not.toMatch(/houseboat|wished to die/);
});

test("two editors of one case lose nothing", { tag: "@cases" }, async ({ person }) => {
  const [author, owner] = [(await person("instructor")).page, (await person("owner")).page];
  await author.goto("/cases/nadia");
  await expect(author.getByText("I am helpless when it counts.")).toBeVisible();
  await expect(author.getByRole("textbox")).toHaveCount(0);
  await expectAccessible(author);
  await button(author, "Duplicate").click();
  await author.waitForURL(EDITOR);
  await owner.goto(author.url());
  await box(owner, "Problem").fill("Agoraphobia");
  await saved(owner);

  await owner.context().setOffline(true);
  await box(owner, "Referral note").fill("The owner's note.");
  await expect(owner.getByText("Not saved", { exact: true })).toBeVisible();
  await box(author, "Referral note").fill("The author's note.");
  await box(author, "Name").fill("Noor");
  await saved(author);
  await owner.context().setOffline(false);
  await owner.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(box(owner, "Referral note")).toHaveAccessibleDescription(/Someone else changed this/);

  await author.reload();
  await expect(box(author, "Referral note")).toHaveValue("The author's note.\nThe owner's note.");
  await expect(box(author, "Name")).toHaveValue("Noor");
  await expect(box(author, "Problem")).toHaveValue("Agoraphobia");
  await button(author, "Delete draft").click();
  await button(author, "Delete").click();
  await expect(author.getByRole("heading", { name: "Cases", exact: true })).toBeVisible();
  await expect(author.getByRole("link", { name: /Noor/ })).toBeHidden();
});

test("the generator drafts a case that is then edited and played", { tag: "@cases" }, async ({ person }) => {
  const { page } = await person("instructor");
  await page.goto("/cases/generate");
  await expectAccessible(page);
  await box(page, "Who is the client?").fill("A ranger who fears crowds. [[fault=stall]]");
  await button(page, "Write a draft").click();
  await expect(page.getByRole("progressbar", { name: "The model's progress" })).toBeVisible();
  await button(page, "Stop").click();
  await button(page, "Leave it").click();
  await expect(button(page, "Go on writing")).toBeHidden();
  await button(page, "Have the model write five").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Write the history");

  await page.goto("/cases/generate");
  await box(page, "Who is the client?").fill("A ranger who fears crowds.");
  await button(page, "Write a draft").click();
  await expect(box(page, "Other traits")).not.toBeEmpty();
  await expect(box(page, "Situation")).toHaveCount(5);
  await expect(box(page, "Thoughts of suicide")).toHaveValue(/^No\. /);
  await box(page, "Name").fill("Gale");
  await button(page, "Publish").click();
  await expect(page.getByText("Published", { exact: true })).toBeVisible();
  await startSession(page, { client: "Gale", kind: "Resistant client" });
  await say(page, "Hello. [[say=Is it always this busy?]]");
  await expect(turns(page)).toContainText("Is it always this busy?");
});

test("the CARS generator says what it lacks, and goes on after a failure", { tag: "@cases" }, async ({
  person,
}) => {
  const { page } = await person("instructor");
  await page.goto("/cases/generate");
  await page.getByRole("radio", { name: "Diagram and quotes" }).check();
  for (const name of [
    "Name",
    "Relevant history",
    "Core beliefs",
    "Intermediate beliefs",
    "Coping strategies",
  ]) {
    await box(page, name).fill("Jo");
  }
  await box(page, "A few turns from a session").fill("Client: No.");
  await box(page, "Things the client says").fill("One.\nTwo.");
  await button(page, "Write a draft").click();
  await expect(box(page, "Things the client says")).toHaveAccessibleDescription(/at least 3 sentences/);

  await page.getByRole("radio", { name: "File", exact: true }).check();
  await upload(page, { ...generatorInput, mesc_sentences: ["One.", "Two.", "Three. [[fault=credit:1]]"] });
  await expect(page.getByRole("main").getByRole("alert")).toContainText("no credit left");
  await button(page, "Go on writing").click();
  await expect(box(page, "Other traits")).not.toBeEmpty();
  await button(page, "Have the model write five").click();
  await expect(box(page, "Situation")).toHaveCount(5);
});

test("trainees filter the cards by problem and difficulty", { tag: "@cases" }, async ({
  page,
  trainee: _,
}) => {
  await page.getByLabel("Problem").selectOption("Depression");
  await expect(clients(page)).toHaveText(["Gordon"]);
  await page.getByLabel("Difficulty").selectOption("Introductory");
  await button(page, "Show all clients").click();
  await page.getByLabel("Difficulty").selectOption("Introductory");
  await expect(clients(page)).toHaveText(["Anjali", "Nadia", "Theo"]);
  await expectAccessible(page);
});

test("a Chinese case reaches the client and the critic in Chinese", { tag: "@cases" }, async ({
  page,
  trainee: _,
  model,
}) => {
  await startSession(page, { client: "小满" });
  await say(page, "这对你意味着什么？");
  const calls = () =>
    model.requests.filter(({ request }) => JSON.stringify(request).includes("这对你意味着什么"));
  await expect.poll(() => calls().map(({ kind }) => kind)).toEqual(["speech", "reading", "json"]);
  for (const { request } of calls()) expect(request.messages[0].content).toMatch(/^\p{Script=Han}{2}/u);
});

test("only staff see inside a case, and only its author changes it", { tag: "@cases" }, async ({
  page,
  trainee,
  person,
  app,
}) => {
  const author = await person("instructor");
  const url = await importOne(author.page, { ...mindVoyagerFile, name: "Una" });
  const id = url.split("/").at(-1);
  for (const path of ["", "/import", "/generate", "/nadia", `/${id}`, `/${id}/export?format=mindVoyager`]) {
    const response = await page.request.get(`/cases${path}`);
    expect([403, 404], path).toContain(response.status());
    expect(await response.text()).not.toMatch(/outsider|helpless/);
  }
  await page.reload();
  await expect(button(page, "Start with Una")).toBeVisible();
  expect(await page.content()).not.toContain("outsider");

  const input = { id, engine: "mindVoyager", archived: true, edit: { base: {}, draft: { name: "Mine" } } };
  const expectRefused = async (user, names) => {
    const cookie = await cookieFor(app, user.id);
    for (const name of names) {
      const response = await callAction(app, {
        path: `/cases/${id}`,
        name: `${name}CaseAction`,
        input,
        cookie,
      });
      expect(await response.text(), name).toContain('"code":"forbidden"');
    }
  };
  const changes = ["sync", "publish", "discard", "archive", "write"];
  await expectRefused(trainee, [...changes, "duplicate", "talkTo"]);
  await expectRefused(await person("instructor"), changes);
});
