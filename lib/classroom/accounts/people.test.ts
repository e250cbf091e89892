import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { attempt, cohort, person, practise, useFakeModel } from "../../../e2e/school.ts";
import { databasePath } from "../../db/connection.ts";
import { createSetup } from "../../sessions/setup.ts";
import { createSession } from "../../sessions/store.ts";
import { untaughtClasses } from "../classes/class.ts";
import { invite } from "../classes/invitations.ts";
import { requireReadableSession } from "../permissions.ts";
import { requireCase } from "../practice.ts";
import { addComment } from "../review/comments.ts";
import { scoresOf } from "../review/grade.ts";
import { mark } from "../review/marks.ts";
import { reviewQueue } from "../review/queue.ts";
import { changeRole, eraseAccount, listPeople, requirePerson } from "./people.ts";

useFakeModel();

function isOnDisk(text) {
  const files = [databasePath(), `${databasePath()}-wal`].filter(existsSync);
  return files.some((file) => readFileSync(file).includes(text));
}

test("erasing an account leaves none of its text in the database's files", async () => {
  const { instructor, ann, ben, assign } = cohort();
  const assignment = assign();
  const { work } = await attempt(ann, assignment, ["The zqxassigned line"]);
  await attempt(ben, assignment, ["The classmate line"]);
  await practise(ann, ["The zqxprivate line"], { caseId: "theo" });
  addComment(instructor, work, { turn: 1, text: "A zqxcomment" });
  invite(cohort().classId, ann);
  // The search index shares the first letters of neighbouring words, so the ends are looked for.
  const traces = [
    "qxassign",
    "qxprivate",
    "qxcomment",
    ann.email,
    requireCase("theo").card.referral.slice(0, 40),
  ];
  expect(traces.filter(isOnDisk)).toEqual(traces);

  eraseAccount(ann.id);
  expect(traces.filter(isOnDisk)).toEqual([]);
  expect(reviewQueue(instructor, { search: "line" }).rows).toMatchObject([{ trainee: "Ben" }]);
});

test("an erased instructor's grades stand, and their class waits for another", async () => {
  const { instructor, ann, classId, assign } = cohort();
  const { work } = await attempt(ann, assign());
  mark(instructor, work, "agenda", 4);
  eraseAccount(instructor.id);
  expect(scoresOf(work.id)).toEqual({ agenda: 4 });
  expect(untaughtClasses()).toMatchObject([{ id: classId }]);
});

test("the owner cannot be erased", () => {
  expect(() => eraseAccount(person("owner").id)).toThrow("has to stay");
});

test("people are found without regard to case or accents", () => {
  person("trainee", "Émile Zola");
  expect(listPeople(" emile Z")).toMatchObject([{ name: "Émile Zola" }]);
});

test("an instructor who is made a trainee can no longer read clients through old lab sessions", () => {
  const { id: userId } = person("instructor");
  const setup = createSetup(requireCase("dana"), { engine: "cars" });
  const { id } = createSession({ userId, origin: "lab", mode: "exam", caseId: "dana", model: "any", setup });
  expect(requireReadableSession(requirePerson(userId), id).id).toBe(id);
  changeRole(userId, "trainee");
  expect(() => requireReadableSession(requirePerson(userId), id)).toThrow("not yours to see");
});
