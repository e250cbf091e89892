import { expect, test } from "vitest";
import { attempt, cohort, person, practise, useFakeModel } from "../../../e2e/school.ts";
import { findSession } from "../../sessions/store.ts";
import { removeMember } from "../classes/members.ts";
import { sessionCard } from "../history.ts";
import { isSealed, mayOpenAnswers, requireMayBranch, requireMayContinue, sightOf } from "../permissions.ts";
import { practiceCases } from "../practice.ts";
import { releaseAnswers, releaseWork } from "../review/release.ts";
import { startAttempt } from "./attempt.ts";

useFakeModel();

const canPractiseDana = (viewer) => practiceCases(viewer).some(({ id }) => id === "dana");

test("an exam shuts every other door to its client, until its answers are released", async () => {
  const { ann, instructor, assign } = cohort();
  const debriefed = { ...(await practise(ann)), answersSeenAt: new Date() };
  const unfinished = await practise(ann, ["Hello"], { open: true });
  const other = await practise(ann, ["Hello"], { caseId: "theo" });
  const homework = assign();
  const exam = assign({ mode: "exam" });
  const { session } = await attempt(ann, exam);

  for (const each of [session, debriefed, unfinished]) {
    expect(sightOf(ann, each)).toBe("dialogue");
    expect(mayOpenAnswers(ann, each)).toBe(false);
    expect(sessionCard(ann, each).outcome).toBeUndefined();
    expect(() => requireMayBranch(ann, each)).toThrow("kept for an exam");
  }
  expect(() => requireMayContinue(ann, unfinished)).toThrow("kept for an exam");
  await expect(practise(ann)).rejects.toThrow("kept for an exam");
  await expect(startAttempt(ann, homework.id)).rejects.toThrow("kept for an exam");
  expect(isSealed(ann, { caseId: "a-copy", clientName: "Dana" })).toBe(true);
  expect([ann, instructor, person("trainee")].map(canPractiseDana)).toEqual([false, true, true]);
  expect(sightOf(ann, other)).toBe("earned");

  releaseAnswers(exam);
  expect(sightOf(ann, debriefed)).toBe("answers");
  expect(mayOpenAnswers(ann, session)).toBe(true);
  expect(canPractiseDana(ann)).toBe(true);
});

test("releasing the answers ends the exam for everyone", async () => {
  const { ann, ben, assign } = cohort();
  const exam = assign({ mode: "exam" });
  const { session } = await attempt(ann, exam, ["Hello"], { open: true });
  expect(() => requireMayContinue(ann, session)).not.toThrow();
  releaseAnswers(exam);
  expect(findSession(session.id).ending).toBe("limit");
  await expect(startAttempt(ben, exam.id)).rejects.toThrow("exam is over");
});

test("releasing one trainee's exam opens it to them alone, and ends their attempts", async () => {
  const { ann, ben, assign } = cohort();
  const exam = assign({ mode: "exam", attempts: 3 });
  const first = await attempt(ann, exam);
  await attempt(ann, exam, [], { open: true });
  expect(() => releaseWork(first.work)).toThrow("sitting another attempt");
  await attempt(ann, exam, []);
  releaseWork(first.work);
  expect([ann, ben].map((trainee) => isSealed(trainee, exam))).toEqual([false, true]);
  await expect(startAttempt(ann, exam.id)).rejects.toThrow("exam is over");
});

test("being taken out of the class does not open an attempt", async () => {
  const { ann, classId, assign } = cohort();
  const { session } = await attempt(ann, assign({ mode: "exam" }));
  removeMember(classId, ann.id);
  expect(mayOpenAnswers(ann, session)).toBe(false);
});
