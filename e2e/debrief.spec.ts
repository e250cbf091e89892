import { builtInCases } from "../lib/cases/built-in.ts";
import { button, downloaded } from "./controls.ts";
import { openPart, replayTurn, skipToDebrief } from "./debrief.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { finish, messageBox, say, startSession, turns } from "./room.ts";

const dana = builtInCases().find(({ id }) => id === "dana").case;
const [coreBelief] = dana.diagram.coreBeliefs;

const ENGINES = [
  {
    kind: "Guarded client",
    numbers: [2, 1, 2, 5, 4],
    worst: ["1 of 5", "Opens at turn 4", "Missed", dana.experiences[4].situation],
    best: [coreBelief, "Opened at turn 4"],
    effects: ["Depth of question was 1 of 5.", "History, beliefs and coping opened."],
    chart: /^Share of the diagram open\. Session 1, Dana, normal: 78$/,
  },
  {
    kind: "Resistant client",
    numbers: [0, -12, 0, 9, 4],
    worst: ["Emotion 38", "Touched on this turn", "Nobody listens."],
    best: ["Emotion 47", "Touched at turn 2"],
    effects: ["Emotion fell from 50 to 38.", "Emotion rose from 50 to 55."],
    chart: /^Emotion\. Session 1, Dana, normal: 51$/,
  },
];

const LINES = [
  "Hello, Dana. [[pick=other]]",
  "Calm down. [[pick=advice]] [[pick=1]] [[say=Nobody listens.]]",
  "It stung. [[pick=reflection]] [[pick=reflecting]]",
  "What did it mean to you? [[pick=exploring]] [[say=What did it mean]]",
  "And then?",
];

for (const { kind, numbers, worst, best, effects, chart } of ENGINES) {
  test(`${kind}: from a hint to a second attempt`, { tag: "@debrief" }, async ({
    page,
    trainee: _,
    model,
  }) => {
    test.slow();
    const lines = LINES.map((line, index) => `${line} [[pick=none]] [[n=${numbers[index]}]]`);
    const id = await startSession(page, { client: "Dana", kind, preset: "Normal" });
    const inside = page.getByRole("complementary");

    await test.step("a hint, and a draft that saves as it is typed", async () => {
      for (const line of lines.slice(0, 2)) await say(page, line);
      await page.getByRole("button", { name: "Give me a hint" }).click();
      await expect(page.getByText("Hint. Nobody listens.")).toBeVisible();
      await page.getByRole("button", { name: "Formulation" }).click();
      await page.getByLabel("Core beliefs").pressSequentially("Worthless [[n=2]]");
      await expect(page.getByText("Draft saved")).toBeVisible();
      await page.reload();
      await expect(page.getByText("Hint. Nobody listens.")).toBeVisible();
      for (const line of lines.slice(2)) await say(page, line);
    });

    await test.step("the formulation comes before the answers", async () => {
      await finish(page);
      await page.getByRole("link", { name: "Go to the debrief" }).click();
      await expect(page.getByLabel("Core beliefs")).toHaveValue("Worthless [[n=2]]");
      expect(await (await page.request.get(page.url())).text()).not.toContain(coreBelief);
      await page.getByLabel("Emotions").fill("Upset [[n=1]]");
      await page.getByRole("button", { name: "Hand in formulation" }).click();
      await expect(page.getByText("Feedback is ready")).toBeVisible();
      await openPart(page, "Formulation");
      const box = (name) => page.getByRole("listitem").filter({ has: page.getByRole("heading", { name }) });
      await expect(box("Core beliefs")).toContainText(
        new RegExp(`Matched.*Revealed in the session.*${coreBelief}`),
      );
      await expect(box("Emotions")).toContainText("Partly matched");
      await expect(box("Behaviours")).toContainText("This box was left empty.");
    });

    await test.step("mouse and keys move both sides of the replay, with no model call", async () => {
      await openPart(page, "Replay");
      const calls = model.requests.length;
      await page.getByRole("button", { name: /^Turn 2\. Key setback/ }).click();
      await page.reload();
      for (const text of worst) await expect(inside).toContainText(text);
      await expect(inside).not.toContainText(coreBelief);
      await page.keyboard.press("Shift+ArrowRight");
      await expect(replayTurn(page, 4).getByRole("button", { name: "Turn 4" })).toHaveAttribute(
        "aria-current",
        "true",
      );
      await expect(replayTurn(page, 4)).toBeInViewport();
      for (const text of best) await expect(inside).toContainText(text);
      await page.keyboard.press("ArrowLeft");
      await expect(inside).toHaveAccessibleName("Inside Dana at turn 3");
      await expect(replayTurn(page, 3)).toContainText(/Reflects.*Hint taken: Nobody listens\./);
      await expect(page.getByRole("region", { name: "Kinds of line" })).toContainText(
        /Reflections per question0\.5.*Open question 2/,
      );
      expect(model.requests.length).toBe(calls);
      await expectAccessible(page);
    });

    await test.step("the rubric quotes its evidence, and everything prints and exports", async () => {
      await openPart(page, "Rubric");
      const rubric = page.getByRole("region", { name: "Rubric" });
      await expect(rubric).toContainText(/A model's draft.*Total 44 of 66/);
      await expect(rubric.getByRole("listitem").first()).toContainText(/4 of 6What did it mean See turn 4/);
      await page.emulateMedia({ media: "print" });
      await expect(page.getByRole("list", { name: "Strengths" })).toBeVisible();
      await expect(page.getByRole("button", { name: "Try again from here" })).toHaveCount(0);
      await expectAccessible(page);
      await page.emulateMedia({ media: "screen" });
      await button(page, "Export").click();
      for (const [format, expected] of [
        ["Markdown", "**Total:** 44 of 66"],
        ["JSON", '"total": 44'],
      ]) {
        expect(await downloaded(page.getByRole("link", { name: format }))).toContain(expected);
      }
      await button(page, "Close").click();
      await rubric.getByRole("button", { name: "See turn 4" }).first().click();
      await expect(inside).toHaveAccessibleName("Inside Dana at turn 4");
    });

    await test.step("a turn is tried again, and the attempts are compared", async () => {
      await replayTurn(page, 2).getByRole("button", { name: "Try again from here" }).click();
      await expect(messageBox(page)).toHaveValue(lines[1]);
      await expect(turns(page)).toHaveCount(1);
      await expect(page.getByText("Trying turn 2 again, answers seen")).toBeVisible();
      await say(page, "What was it like? [[n=5]]");
      await finish(page);
      await page.getByRole("link", { name: "Compare your attempts" }).click();
      await expect(
        page.getByRole("list", { name: "Attempts at turn 2" }).getByRole("listitem"),
      ).toContainText(effects);
      await expect(page.getByText("Tried again from turn 2, after the answers were seen")).toBeVisible();
    });

    await test.step("coaching is one click from a branch with the better line", async () => {
      await page.goto(`/sessions/${id}/debrief#coaching`);
      await expect(page.getByRole("list", { name: "Strengths" })).toContainText(lines[3]);
      const point = page
        .getByRole("list", { name: "Moments to improve" })
        .getByRole("listitem")
        .filter({ hasText: lines[1] });
      await point.getByRole("button", { name: "Try this line" }).click();
      await expect(messageBox(page)).toHaveValue("Nobody listens.");
    });

    await test.step("progress counts the first attempt alone, until it is deleted", async () => {
      await page.goto("/progress");
      await expect(page.getByRole("img", { name: chart })).toBeVisible();
      await expect(page.getByRole("img", { name: "Agenda. Session 1, Dana, normal: 4" })).toBeVisible();
      await expect(page.getByRole("img", { name: "Reflection. Session 1, Dana, normal: 20%" })).toBeVisible();
      await expect(page.getByRole("region", { name: "Suggested next practice" })).toContainText(
        `Dana · ${kind} · Hard`,
      );
      await page.getByRole("link", { name: "1. Dana" }).click();
      await page.getByRole("button", { name: "Delete session" }).click();
      await page.getByRole("button", { name: "Delete for good" }).click();
      await expect(page.getByRole("link", { name: /Dana/ })).toHaveText([/Tried again/, /Tried again/]);
      expect((await page.request.get(`/sessions/${id}/export?format=json`)).status()).toBe(404);
    });
  });
}

test("on a phone, a one-turn session is too short to rate", { tag: "@debrief" }, async ({
  page,
  trainee: _,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await startSession(page, { client: "Dana" });
  await say(page, "Hello. [[n=1]]");
  await skipToDebrief(page);
  await page.getByRole("button", { name: "Look inside" }).click();
  await expect(page.getByRole("dialog")).toContainText(new RegExp(`Core beliefsMissed${coreBelief}`));
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await openPart(page, "Rubric");
  await expect(page.getByRole("heading", { name: "Too short to rate" })).toBeVisible();

  await page.goto("/progress");
  await page.getByLabel("Preset").selectOption("Easy");
  await expect(page).toHaveURL(/preset=easy/);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("button", { name: "Start with Dana" }).click();
  await expect(messageBox(page)).toBeVisible();
});
