import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, cohort, play, practise, useFakeModel } from "../../../e2e/school.ts";
import { findWork } from "../work.ts";
import { addComment } from "./comments.ts";
import { nextInQueue, reviewQueue } from "./queue.ts";
import { releaseWork } from "./release.ts";
import { share, unshare } from "./sharing.ts";

useFakeModel();

const names = (viewer, filter) => reviewQueue(viewer, filter).rows.map(({ trainee }) => trainee);

test("filters by class, assignment, trainee and status, within the instructor's own classes", async () => {
  const { instructor, ann, ben, classId, assign } = cohort();
  const elsewhere = cohort();
  await attempt(elsewhere.ann, elsewhere.assign());
  const [first, second] = [assign(), assign()];
  const { work } = await attempt(ann, first);
  await attempt(ben, first);
  await attempt(ben, second, ["Hello"], { open: true });

  expect(names(instructor, {})).toEqual(["Ann", "Ben"]);
  expect(names(instructor, { class: classId, trainee: ben.id, status: "all" })).toEqual(["Ben", "Ben"]);
  expect(names(instructor, { assignment: second.id, status: "unfinished" })).toEqual(["Ben"]);
  expect(names(instructor, { class: elsewhere.classId })).toEqual([]);
  releaseWork(work);
  expect(names(instructor, {})).toEqual(["Ben"]);
  expect(names(instructor, { status: "released" })).toEqual(["Ann"]);
  addComment(ann, findWork(work.sessionId), { turn: 1, text: "Why?" });
  expect(names(instructor, {})).toEqual(["Ann", "Ben"]);
});

test("the next session follows the queue's order, goes round, and ends", async () => {
  const { instructor, ann, ben, assign } = cohort();
  const assignment = assign({ attempts: 2 });
  const [a, b, c] = [
    await attempt(ann, assignment),
    await attempt(ben, assignment),
    await attempt(ann, assignment),
  ];
  const next = ({ work }, filter = {}) => nextInQueue(instructor, filter, work);
  expect([next(a), next(b), next(c)]).toEqual([b, c, a].map(({ session }) => session.id));
  expect(next(b, { status: "all" })).toBe(a.session.id);
  releaseWork(b.work);
  expect(next(b)).toBe(c.session.id);
  releaseWork(c.work);
  expect(next(a)).toBeUndefined();
});

test("search finds either speaker's words, by stem, phrase, and without accents", async () => {
  const { instructor, ann, ben, assign } = cohort();
  const assignment = assign();
  await attempt(ann, assignment, ["Were you worrying at the café? [[say=Only about money]]"]);
  await attempt(ben, assignment, ["Does money worry you? 你最近睡眠怎么样"]);
  const search = (search) => names(instructor, { search });

  expect(search("WORRIED money")).toEqual(["Ben", "Ann"]);
  expect(search("“about money”")).toEqual(["Ann"]);
  expect(search("cafe")).toEqual(["Ann"]);
  expect(search("睡眠")).toEqual(["Ben"]);
  expect(search("money OR giraffe")).toEqual([]);
  const hits = (search) => reviewQueue(instructor, { search }).rows.map(({ excerpt }) => excerpt[1]);
  expect(hits("worried")).toEqual(["worry", "worrying"]);
  expect(hits("睡眠")).toEqual(["睡眠"]);
  const syntax = fc.string({ unit: fc.constantFrom(..."\"'*():^-+{} \0中", "NEAR", "AND", "money") });
  fc.assert(fc.property(syntax, (text) => search(text).length <= 2));
});

test("a line that was reworded is found by its last wording only", async () => {
  const { instructor, ann, assign } = cohort();
  const { session } = await attempt(ann, assign(), [], { open: true });
  await expect(play(session.id, ["walrus [[fault=key]]"])).rejects.toThrow();
  await play(session.id, ["otter"]);
  expect(["walrus", "otter"].map((search) => names(instructor, { search }))).toEqual([[], ["Ann"]]);
});

test("free practice is in the queue and the search only while it is shared", async () => {
  const { instructor, ann, classId } = cohort();
  const session = await practise(ann, ["A private giraffe"]);
  const seen = () =>
    [names(instructor, { assignment: "shared" }), names(instructor, { search: "giraffe" })].flat();
  expect(seen()).toEqual([]);
  share(session, classId);
  expect(seen()).toEqual(["Ann", "Ann"]);
  unshare(session);
  expect(seen()).toEqual([]);
});
