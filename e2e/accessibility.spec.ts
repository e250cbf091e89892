import { createClass, join } from "./classroom.ts";
import { button, link } from "./controls.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { messageBox, say, startSession, turns } from "./room.ts";

const MAX_TABS = 120;

/** Reaches a control with Tab or Shift+Tab alone, sees that its focus shows, and presses Enter. */
async function tabTo(control) {
  const { keyboard } = control.page();
  await expect(control).toBeVisible();
  const element = await control.elementHandle();
  const key = await element.evaluate((element) =>
    element.compareDocumentPosition(document.activeElement) === Node.DOCUMENT_POSITION_FOLLOWING
      ? "Shift+Tab"
      : "Tab",
  );
  for (let tabs = 0; !(await element.evaluate((element) => element.matches(":focus"))); tabs++) {
    if (tabs === MAX_TABS) throw new Error(`Tab never reaches ${control}`);
    await keyboard.press(key);
  }
  await expect(control).toHaveCSS("outline-style", "solid");
  await keyboard.press("Enter");
}

async function type(page, text, key = "Enter") {
  await page.keyboard.insertText(text);
  await page.keyboard.press(key);
}

/** Everything that is added to a live region from now on, as a screen reader would be handed it. */
async function listen(page) {
  const heard = await page.evaluateHandle(() => {
    const heard = [];
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        if (!element?.closest("[aria-live], [role=status], [role=alert], [role=log]")) continue;
        for (const node of type === "childList" ? addedNodes : [target]) heard.push(node.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return heard;
  });
  return () => heard.jsonValue();
}

test("a whole session and its review, by keyboard alone", async ({ page, trainee: _, person }) => {
  test.slow();
  const { page: teacher } = await person("instructor");
  await join(page, await createClass(teacher, "Keys"));

  await tabTo(button(page, "Start with Anjali"));
  await expect(messageBox(page)).toBeFocused();
  for (const [index, line] of ["Hello.", "So you froze. [[say=you froze]] [[n=2]]"].entries()) {
    await type(page, line);
    await expect(turns(page).nth(index)).toContainText("Anjali");
    await expect(button(page, "Stop")).toBeHidden();
  }
  await tabTo(button(page, "Give me a hint"));
  await expect(messageBox(page)).toBeFocused();
  await tabTo(button(page, "Finish"));
  await tabTo(button(page, "Finish session"));
  await expect(page.getByText("This session is finished.")).toBeFocused();
  await tabTo(link(page, "Go to the debrief"));
  await tabTo(page.getByLabel("Core beliefs"));
  await page.keyboard.insertText("I am not enough");
  await tabTo(button(page, "Hand in formulation"));
  await expect(page.getByText("Feedback is ready")).toBeVisible();
  await tabTo(button(page, "Turn 2"));
  await expect(page.getByRole("complementary")).toHaveAccessibleName("Inside Anjali at turn 2");
  await tabTo(button(page, "Share with your instructor"));
  await expect(page.getByText("Shared with the instructors of Keys")).toBeVisible();

  await tabTo(link(teacher, "Review"));
  await tabTo(teacher.getByRole("link", { name: "Test trainee" }));
  await tabTo(button(teacher, "Comment on turn 1"));
  await type(teacher, "A warm start.", "Control+Enter");
  await expect(button(teacher, "Reply on turn 1")).toBeFocused();
  await tabTo(button(teacher, "Rubric"));
  const score = button(teacher, "5").first();
  await tabTo(score);
  await expect(score).toHaveAttribute("aria-pressed", "true");
  await tabTo(button(teacher, "Accept the draft for the rest"));
  const grade = teacher.getByRole("region", { name: "Grade" });
  await expect(grade).toContainText("total 25 of 66");
  await tabTo(button(teacher, "Release"));
  await expect(grade).toContainText("Released");
});

test("a screen reader hears each finished reply and each unlock once", async ({ page, trainee: _ }) => {
  await startSession(page, { client: "Dana" });
  const heard = await listen(page);
  await say(page, "[[say=Word by word, slowly.]] [[slow]] [[n=1]]");
  for (const line of ["[[say=No.]] [[n=1]]", "[[say=No.]] [[n=5]]", "[[say=Yes.]] [[n=5]]"])
    await say(page, line);
  const expected = [
    "Dana: Word by word, slowly.",
    "Dana: No.",
    "Dana: No.",
    "Unlocked: history, beliefs and coping.",
    "Dana: Yes.",
    "Unlocked: experience 4.",
  ];
  await expect.poll(heard).toEqual(expected);

  await startSession(page, { client: "Dana", kind: "Resistant client" });
  await say(page, "Hello. [[n=4]]");
  // The page follows its session as soon as its scripts run.
  const running = page.waitForResponse((response) => response.request().method() === "POST");
  await page.reload();
  await running;
  const heardAfterReload = await listen(page);
  await say(page, "[[say=Hm]] [[n=-6]]");
  await expect.poll(heardAfterReload).toEqual(["Dana, Hm: Hm", "Emotion −6, now 48."]);
});

test("an unlock moves only for those who have not asked for less motion", async ({ page, trainee: _ }) => {
  await startSession(page, { client: "Dana" });
  await say(page, "What does it mean to you? [[n=5]]");
  const box = page.getByRole("heading", { name: "Core beliefs" }).locator("../..");
  await expect(box).toHaveCSS("animation-name", "unlock");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(box).toHaveCSS("animation-name", "none");
});

test("a page that is slow to come shows that it is coming", async ({ page, trainee: _ }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/history?*", (route) => released.then(() => route.continue()));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await link(page, "History").click();
  await expect(page.getByTestId("loading")).toBeVisible();
  release();
  await expect(page.getByText("No sessions yet")).toBeVisible();
  await expect(page.getByTestId("loading")).toBeHidden();
});

test("the staff's menu keeps to one line on a phone", async ({ person }) => {
  const { page } = await person("instructor");
  await page.setViewportSize({ width: 360, height: 740 });
  await page.evaluate(() => document.fonts.ready);
  const links = page.getByRole("navigation", { name: "Main" }).getByRole("link");
  const tops = await links.evaluateAll((links) => links.map((link) => link.offsetTop));
  expect(tops).toEqual(Array(7).fill(tops[0]));
  await page.goto("/cases");
  await expectAccessible(page);
});
