import { debriefs } from "../lib/db/schema/feedback.ts";
import { addAccount, withDatabase } from "./accounts.ts";
import { callAction, cookieFor } from "./actions.ts";
import { openPart, skipToDebrief } from "./debrief.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";
import { finish, say, startSession } from "./room.ts";

const QUOTABLE = "So you froze. [[say=you froze]] [[n=2]]";

test("a part that failed is missing until it is retried", { tag: "@debrief" }, async ({
  page,
  trainee: _,
}) => {
  await startSession(page, { client: "Dana", preset: "Normal" });
  await say(page, "Hello. [[json-fault=credit:1]]");
  await say(page, QUOTABLE);
  await skipToDebrief(page);
  await expect(page.getByText("Some feedback is missing")).toBeVisible();
  await openPart(page, "Rubric");
  const rubric = page.getByRole("region", { name: "Rubric" });
  await expect(rubric.getByRole("alert")).toContainText("no credit left");
  await expect(rubric.getByRole("listitem")).toHaveText(Array(11).fill(/Missing$/));
  await rubric.getByRole("button", { name: "Retry" }).click();
  await expect(rubric).toContainText("Total 22 of 66");
});

test("feedback needs no open page, and goes on after a crash", { tag: "@debrief" }, async ({
  page,
  app,
  trainee: _,
}) => {
  test.slow();
  const id = await startSession(page, { client: "Dana", kind: "Resistant client" });
  await say(page, "Hello.");
  await say(page, `${QUOTABLE} [[slow]]`);
  await finish(page);
  await page.goto("about:blank");
  await app.kill();
  const standing = () =>
    withDatabase(app, (db) => db.select().from(debriefs).all()).find(({ sessionId }) => sessionId === id);
  expect(standing().status).toBe("running");
  await app.restart();
  await expect.poll(standing, { timeout: 20_000 }).toMatchObject({ status: "ready", total: 22 });
});

test("an exam's answers need a formulation, and are nobody else's", { tag: "@debrief" }, async ({
  page,
  app,
  trainee,
}) => {
  const sessionId = await startSession(page, { client: "Dana", mode: "Exam" });
  await expect(page.getByRole("button", { name: "Give me a hint" })).toBeHidden();
  await say(page, "Hello.");
  await finish(page);
  await page.getByRole("link", { name: "Go to the debrief" }).click();
  await page.getByRole("button", { name: "Hand in formulation" }).click();
  await expect(page.getByText("Fill in at least one box first.")).toBeVisible();
  await expect(page.getByRole("button", { name: /Skip/ })).toBeHidden();
  await expectAccessible(page);

  const path = `/sessions/${sessionId}/debrief`;
  async function refused(userId, names, code) {
    const cookie = await cookieFor(app, userId);
    for (const name of names) {
      const response = await callAction(app, {
        path,
        name,
        cookie,
        input: { sessionId, turn: 1, entries: {} },
      });
      expect(await response.text(), name).toContain(`"code":"${code}"`);
    }
  }
  const guarded = ["openAnswersAction", "readFeedbackAction", "requestFeedbackAction", "branchAction"];
  await refused(trainee.id, guarded, "forbidden");
  const exported = await (await page.request.get(`/sessions/${sessionId}/export?format=json`)).json();
  expect([exported.turns.length, exported.debrief, exported.outcome]).toEqual([1, undefined, undefined]);

  await page.getByLabel("Emotions").fill("Angry");
  await page.getByRole("button", { name: "Hand in formulation" }).click();
  await expect(page.getByRole("region", { name: "Timeline" })).toBeVisible();
  const stranger = await addAccount(app, "instructor");
  await refused(stranger.id, [...guarded, "handInAction", "deleteSessionAction"], "not_found");
});
