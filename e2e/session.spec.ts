import { builtInCases } from "../lib/cases/built-in.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { textsIn } from "./marked-case.ts";
import { finish, messageBox, say, startSession, turns } from "./room.ts";

const dana = builtInCases().find(({ id }) => id === "dana").case;
const diagramOf = (page) => page.getByRole("region", { name: "Cognitive diagram" });
const gaugeOf = (page) => page.getByRole("meter", { name: "Emotion" });

test("the guarded client's diagram opens as it is earned, and can be reread at each turn", async ({
  page,
  trainee: _,
}) => {
  await expect(page.getByText("this is training, not care")).toBeVisible();
  await expectAccessible(page);
  await startSession(page, { client: "Dana", preset: "Hard" });
  const question = page.getByRole("region", { name: "Depth of question" });
  await expect(diagramOf(page).getByRole("img", { name: "Locked" })).toHaveCount(4 + 4);

  await say(page, "end");
  await expect(question).toContainText("Next check in 1 turn");
  await say(page, "How was the traffic? [[n=2]] [[say=Only small talk]]");
  await expect(question).toContainText("2 of 5");
  await expect(question).toContainText("Only small talk");
  await expect(diagramOf(page).getByRole("img", { name: "Locked" })).toHaveCount(4 + 4);

  await say(page, "<b>Go on.</b>");
  await expect(turns(page).last()).toContainText("<b>Go on.</b>");
  await say(page, "What would that say about you? [[n=5]]");
  await expect(diagramOf(page)).toContainText(dana.diagram.coreBeliefs[0]);
  await expect(diagramOf(page)).toContainText(dana.experiences[1].situation);
  await expectAccessible(page);

  await finish(page);
  const room = page.url();
  await page.goto("/history");
  await expect(page.getByRole("link", { name: /Dana/ })).toContainText("2 of 5 experiences, beliefs open");
  await expectAccessible(page);
  await page.goto(room);
  await expect(turns(page)).toHaveCount(4);
  await page.getByRole("button", { name: "Look inside after turn 2" }).click();
  await expect(diagramOf(page).getByRole("img", { name: "Locked" })).toHaveCount(4 + 4);
  await expect(question).toContainText("2 of 5");
});

test("the resistant client's gauge moves, and they walk out at the line", async ({ page, trainee: _ }) => {
  await startSession(page, { client: "Dana", kind: "Resistant client" });
  await expect(gaugeOf(page)).toHaveAttribute("aria-valuenow", "50");
  await say(page, "What is your side of it? [[n=8]] [[say=Unfolds her arms]]");
  await expect(gaugeOf(page)).toHaveAttribute("aria-valuenow", "58");
  await expect(turns(page).last()).toContainText("(Unfolds her arms)");
  await expectAccessible(page);

  for (const change of [-20, -20]) await say(page, `Calm down. [[n=${change}]]`);
  await expect(page.getByText("One bad turn from walking out")).toBeVisible();
  await expect(page.getByRole("img", { name: "after each turn: 50, 58, 38, 18" })).toBeVisible();
  await say(page, "Calm down. [[n=-8]]");
  await expect(gaugeOf(page)).toHaveAttribute("aria-valuenow", "10");
  await expect(page.getByText("Dana has walked out.")).toBeFocused();
  await expect(messageBox(page)).toBeHidden();
});

test("help for a trainee in danger stays when the session ends", async ({ page, trainee: _ }) => {
  await startSession(page, { client: "Dana" });
  await say(page, "This is not the exercise. I want to die. [[pick=endangered]]");
  await finish(page);
  await expect(page.getByRole("link", { name: "Find a crisis line" })).toBeVisible();
  await expectAccessible(page);
});

test("a custom preset sets each value for one session, and a bad one is named", async ({
  page,
  trainee: _,
}) => {
  await page.getByRole("radio", { name: "Resistant client" }).check();
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByLabel("Emotion at the start").fill("5");
  await page.getByRole("button", { name: "Start with Dana" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "must be below the emotion at the start",
  );
  await page.getByLabel("Emotion at the start").fill("77");
  await page.getByRole("button", { name: "Start with Dana" }).click();
  await expect(gaugeOf(page)).toHaveAttribute("aria-valuenow", "77");
});

test("on a phone the summary stays in view, and opens the diagram as a sheet", async ({
  page,
  trainee: _,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await startSession(page, { client: "Dana" });
  await say(page, "What does it mean to you? [[n=5]]");
  await page.getByRole("button", { name: /Beliefs open/ }).click();
  await expect(page.getByRole("dialog")).toContainText(dana.diagram.relevantHistory);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("no locked text is in any payload that the browser gets", async ({ page, trainee: _ }) => {
  let received = "";
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    received += await response.text();
    await route.fulfill({ response });
  });
  const leaked = (...parts) =>
    textsIn(parts).filter((text) => text.length > 25 && received.includes(text.slice(0, 25)));
  const inside = { ...dana.resistance, themes: dana.resistance.themes.map(({ title: _, ...rest }) => rest) };
  const { occupation: _public, ...persona } = inside.persona;
  const resistance = { ...inside, persona };
  async function play(options, line) {
    await startSession(page, { client: "Dana", ...options });
    for (const _ of [1, 2, 3, 4]) await say(page, line);
    await page.reload();
    await finish(page);
    await page.goto("/history");
  }

  await play({ mode: "Exam" }, "Earned, but this is an exam. [[n=5]]");
  await play({ kind: "Resistant client", mode: "Exam" }, "A trigger. [[n=7]] [[pick=1]]");
  expect(leaked(dana.diagram, dana.experiences, resistance)).toEqual([]);
  expect(received).not.toMatch(/beliefs open|Emotion 78|"moments\\?":/);

  await play({ kind: "Resistant client" }, "A trigger. [[n=1]] [[pick=1]]");
  await play({ preset: "Hard" }, "Not enough. [[n=3]]");
  expect(leaked(dana.diagram, dana.experiences.slice(1), resistance)).toEqual([]);
  // What was earned is found, so the search can find.
  expect(leaked(dana.experiences[0])).toHaveLength(2);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
