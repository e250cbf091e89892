import { afterEach, expect, test, vi } from "vitest";
import { attempt, cohort, play, practise, useFakeModel } from "../../../e2e/school.ts";
import { db } from "../../db/connection.ts";
import { spentToday } from "../../db/ledger.ts";
import { formulations } from "../../db/schema/feedback.ts";
import { markAnswersSeen } from "../../feedback/formulation/store.ts";
import { findSession, readEvents, readSetup } from "../../sessions/store.ts";
import { setDailyTokens } from "../budget.ts";
import { maySkipFormulation, requireMayContinue, requireMayDelete } from "../permissions.ts";
import { reviewQueue } from "../review/queue.ts";
import { findWork } from "../work.ts";
import { updateAssignment } from "./assignment.ts";
import { startAttempt } from "./attempt.ts";
import { courseworkOf, isOpen } from "./coursework.ts";

useFakeModel();
afterEach(() => {
  vi.useRealTimers();
  setDailyTokens(null);
});

const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000);
const pass = (minutes) => vi.setSystemTime(inMinutes(minutes));

test("an attempt plays the pinned case and engine, in the assignment's mode", async () => {
  const { ann, assign } = cohort();
  const { session } = await attempt(ann, assign({ mode: "exam", engine: "cars", caseId: "theo" }), []);
  expect(session).toMatchObject({ mode: "exam", engine: "cars", caseId: "theo" });
  expect(readSetup(session).case.name).toBe("Theo");
});

test("starting twice at once makes one attempt, and no more than are allowed", async () => {
  const { ann, assign } = cohort();
  const { id } = assign({ attempts: 2 });
  const [first, again] = await Promise.all([startAttempt(ann, id), startAttempt(ann, id)]);
  expect(again).toBe(first);
  await play(first, []);
  const second = await play(await startAttempt(ann, id), []);
  await expect(startAttempt(ann, id)).rejects.toThrow("no attempts left");
  expect(() => requireMayDelete(ann, second)).toThrow("Assigned work stays");
});

test("the last allowed reply ends the session", async () => {
  const { ann, assign } = cohort();
  const { session, work } = await attempt(ann, assign({ turnLimit: 2 }), ["One", "Two"], { open: true });
  expect(session).toMatchObject({ turns: 2, ending: "limit" });
  expect(work.standing).toBe("handedIn");
});

test("an attempt that runs out of time with nobody there is handed in as of then", async () => {
  const { ann, instructor, assign } = cohort();
  const assignment = assign({ minuteLimit: 10, dueAt: inMinutes(30) });
  const { session, work } = await attempt(ann, assignment, ["Hello"], { open: true });
  pass(9);
  expect(() => requireMayContinue(ann, session)).not.toThrow();
  pass(60);
  expect(() => requireMayContinue(ann, session)).toThrow("reached its limit");
  expect(reviewQueue(instructor, {}).rows).toMatchObject([
    { ending: "limit", late: false, handedInAt: work.closesAt },
  ]);
});

test("late work is flagged, until the due date is moved", async () => {
  const { ann, assign } = cohort();
  const assignment = assign({ dueAt: inMinutes(5) });
  pass(10);
  const { work } = await attempt(ann, assignment);
  expect(work.late).toBe(true);
  updateAssignment(assignment.id, { acceptsLate: false });
  expect(findWork(work.sessionId).late).toBe(true);
  updateAssignment(assignment.id, { dueAt: inMinutes(5) });
  expect(findWork(work.sessionId).late).toBe(false);
});

test("a firm due date ends what is running, and bars what has not begun", async () => {
  const { ann, ben, assign } = cohort();
  const assignment = assign({ dueAt: inMinutes(5), acceptsLate: false });
  const { session } = await attempt(ann, assignment, ["Hello"], { open: true });
  pass(10);
  await expect(startAttempt(ben, assignment.id)).rejects.toThrow("due date has passed");
  expect(courseworkOf(ann).some(isOpen)).toBe(false);
  expect(findSession(session.id).ending).toBe("limit");
});

test("work that needs a formulation is not handed in without one", async () => {
  const { ann, instructor, assign } = cohort();
  const { session, work } = await attempt(ann, assign({ needsFormulation: true }));
  expect(work.standing).toBe("formulating");
  expect(maySkipFormulation(ann, session)).toBe(false);
  expect(reviewQueue(instructor, {}).rows).toEqual([]);
  const handedInAt = inMinutes(1);
  db().insert(formulations).values({ sessionId: session.id, entries: {}, handedInAt }).run();
  expect(reviewQueue(instructor, {}).rows).toMatchObject([{ standing: "handedIn", handedInAt }]);
});

test("work whose debrief was open before a formulation was asked for stays handed in", async () => {
  const { ann, ben, instructor, assign } = cohort();
  const assignment = assign();
  const [opened, unopened] = [await attempt(ann, assignment), await attempt(ben, assignment)];
  markAnswersSeen(opened.session);
  updateAssignment(assignment.id, { needsFormulation: true });
  expect(reviewQueue(instructor, {}).rows).toMatchObject([{ trainee: "Ann", standing: "handedIn" }]);
  expect(findWork(unopened.session.id).standing).toBe("formulating");
});

test("the budget counts every token, stops a trainee, spares a timed attempt, and renews", async () => {
  const { ann, ben, instructor, assign } = cohort();
  const timed = await attempt(ann, assign({ minuteLimit: 30 }), [], { open: true });
  const session = await practise(ann, ["One", "Two"], { open: true });
  const usages = readEvents(session.id).flatMap((event) => event.usage ?? []);
  const used = usages.reduce((sum, { prompt, output }) => sum + prompt + output, 0);
  expect(used).toBeGreaterThan(0);
  expect(spentToday(ann.id)).toBe(used);

  setDailyTokens(used);
  expect(() => requireMayContinue(ann, session)).toThrow("today's allowance");
  await expect(practise(ann)).rejects.toThrow("today's allowance");
  await expect(attempt(ann, assign())).rejects.toThrow("today's allowance");
  expect(() => requireMayContinue(ann, timed.session)).not.toThrow();
  await practise(ben);
  await practise(instructor, ["One", "Two", "Three"]);
  await practise(instructor);
  pass(25 * 60);
  expect(() => requireMayContinue(ann, session)).not.toThrow();
});
