import { expect, test } from "vitest";
import { attempt, cohort, person, useFakeModel } from "../../../e2e/school.ts";
import { db } from "../../db/connection.ts";
import { debriefs } from "../../db/schema/feedback.ts";
import { RUBRIC_ITEMS } from "../../feedback/rubric/items.ts";
import { pinnedSetup } from "../assignments/assignment.ts";
import { courseworkOf, unreadReviews } from "../assignments/coursework.ts";
import { agreement } from "../picture/agreement.ts";
import { gradebook, gradebookCells } from "../picture/gradebook.ts";
import { heatMap } from "../picture/heat-map.ts";
import { scoredWork } from "../picture/scored-work.ts";
import { commonTriggers } from "../picture/triggers.ts";
import { findWork } from "../work.ts";
import { addComment, commentsOn, markRead } from "./comments.ts";
import { gradeOf, scoresOf } from "./grade.ts";
import { acceptDraft, draftOf, mark, marksOf } from "./marks.ts";
import { releaseGrades, releaseWork } from "./release.ts";

useFakeModel();

const all = (score) => Object.fromEntries(RUBRIC_ITEMS.map((item) => [item, score]));

async function drafted(trainee, assignment, scores) {
  const { work } = await attempt(trainee, assignment);
  db().insert(debriefs).values({ sessionId: work.sessionId, status: "ready", scores }).run();
  return work;
}

test("a grade needs every item decided, and a total needs every item observed", () => {
  expect(gradeOf(all(4))).toEqual({ mean: 4, observed: 11, total: 44 });
  expect(gradeOf({ ...all(4), agenda: null, homework: 0 })).toEqual({ mean: 3.6, observed: 10, total: null });
  expect(gradeOf({ ...all(4), agenda: undefined })).toBeUndefined();
  expect(gradeOf(all(null))).toBeUndefined();
});

test("two reviewers with the same page open lose nothing, and the draft stays", async () => {
  const { instructor, ann, assign } = cohort();
  const second = person("instructor", "Omar");
  const work = await drafted(ann, assign(), all(2));
  mark(instructor, work, "agenda", 5);
  mark(second, work, "agenda", 3);
  mark(instructor, work, "pacing", null);
  acceptDraft(second, work);
  for (const reviewer of [instructor, second]) addComment(reviewer, work, { turn: 1, text: reviewer.name });

  expect(scoresOf(work.id)).toEqual({ ...all(2), agenda: 3, pacing: null });
  expect(marksOf(work.id).filter(({ item }) => item === "agenda")).toMatchObject([
    { score: 3, reviewer: "Omar", createdAt: expect.any(Date) },
    { score: 5, reviewer: "Ines" },
  ]);
  expect(draftOf(work.sessionId)).toEqual(all(2));
  expect(commentsOn(second, work.id)).toMatchObject([
    { text: "Ines", own: false },
    { text: "Omar", own: true },
  ]);
});

test("the trainee gets the grade on release, and is told of it and of later comments", async () => {
  const { instructor, ann, ben, assign } = cohort();
  const assignment = assign();
  const [work, ungraded] = [await drafted(ann, assignment, all(3)), await drafted(ben, assignment, all(3))];
  mark(instructor, work, "agenda", 3);
  expect(() => releaseWork(work)).toThrow("10 to go");
  acceptDraft(instructor, work);
  expect(courseworkOf(ann)[0].attempts[0].grade).toBeUndefined();
  expect(unreadReviews(ann)).toEqual([]);

  releaseGrades(assignment);
  expect(findWork(ungraded.sessionId).standing).toBe("handedIn");
  expect(courseworkOf(ann)[0].attempts[0].grade.total).toBe(33);
  markRead(ann, unreadReviews(ann)[0]);
  expect(unreadReviews(ann)).toEqual([]);
  addComment(instructor, findWork(work.sessionId), { turn: null, text: "One more thing" });
  expect(unreadReviews(ann)).toHaveLength(1);
});

test("the class picture counts the best attempt, and leaves accepted drafts out of the agreement", async () => {
  const { instructor, ann, ben, classId, assign } = cohort();
  const assignment = assign({ attempts: 2 });
  const [best, later] = [await drafted(ann, assignment, all(4)), await drafted(ann, assignment, all(2))];
  await drafted(ben, assignment, { ...all(1), feedback: null });
  mark(instructor, best, "agenda", 4);
  mark(instructor, later, "agenda", 5);
  mark(instructor, later, "feedback", 1);
  for (const work of [best, later]) acceptDraft(instructor, work);

  expect(gradebookCells(gradebook(classId)).slice(1)).toEqual([
    ["Ann", ann.email, 4, 4],
    ["Ben", ben.email, undefined, undefined],
  ]);
  const work = scoredWork(classId);
  expect(agreement(work).whole).toEqual({ pairs: 3, same: 1 / 3, withinOne: 2 / 3, modelAbove: -2 / 3 });
  const { rows, whole } = heatMap([ann, ben], work);
  expect(rows.map(({ cells }) => cells.slice(0, 2))).toEqual([
    [
      { mean: 4.5, drafted: false },
      { mean: 2.5, drafted: false },
    ],
    [{ mean: 1, drafted: true }, undefined],
  ]);
  expect(whole[0]).toEqual({ mean: 10 / 3, drafted: true });
});

test("triggers are counted by trainee and by turn", async () => {
  const { ann, ben, classId, assign } = cohort();
  const assignment = assign({ engine: "cars" });
  const [first] = pinnedSetup(assignment.id).case.resistance.themes[0].resistanceTriggers;
  const line = `Just do it [[pick=${first}]] [[n=-2]]`;
  await attempt(ann, assignment, [line, line]);
  await attempt(ben, assignment, [line]);
  expect(commonTriggers(classId)).toEqual([{ trigger: first, clientName: "Dana", trainees: 2, turns: 3 }]);
});
