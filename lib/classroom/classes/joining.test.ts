import { randomUUID } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { cohort, person } from "../../../e2e/school.ts";
import { findAccount } from "../accounts/account.ts";
import { createResetLink, holderOfReset, resetPassword } from "../accounts/password.ts";
import { changeRole } from "../accounts/people.ts";
import { inDays } from "../link.ts";
import { requireMayReset } from "../permissions.ts";
import { classesOf, findClass, setJoinLink } from "./class.ts";
import { invitationsFor, inviteInstructor, pendingInvitations } from "./invitations.ts";
import { joinClass, register } from "./joining.ts";
import { removeMember } from "./members.ts";
import { importRoster } from "./roster.ts";

afterEach(() => vi.useRealTimers());

const newcomer = () => ({ name: "Cy", email: `${randomUUID()}@example.org`, password: "long enough" });
const resetCode = (account) => createResetLink(account.id).split("/").at(-1);

test("a join link admits trainees until it is revoked or renewed", async () => {
  const { classId, joinCode } = cohort();
  const cy = await register(joinCode, newcomer());
  expect(classesOf(cy)).toMatchObject([{ id: classId, role: "trainee" }]);
  await expect(register(joinCode, { ...newcomer(), email: cy.email })).rejects.toThrow(
    "has an account already",
  );
  expect(() => joinClass(joinCode, person("instructor"))).toThrow("for trainees");
  for (const open of [true, false]) {
    const before = findClass(classId).joinCode;
    setJoinLink(classId, open);
    await expect(register(before, newcomer())).rejects.toThrow("no longer works");
  }
  await expect(register("", newcomer())).rejects.toThrow("no longer works");
});

test("an invitation is for one person, once, for a month", async () => {
  const [omar, late] = [newcomer(), newcomer()];
  for (const invitee of [omar, late]) inviteInstructor(invitee);
  const codeOf = ({ email }) => pendingInvitations(null).find((each) => each.email === email).code;
  const [code, lateCode] = [codeOf(omar), codeOf(late)];
  await expect(register(code, newcomer())).rejects.toThrow(`for ${omar.email}`);
  const tries = await Promise.allSettled([register(code, omar), register(code, omar)]);
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(findAccount(omar.email).role).toBe("instructor");
  vi.setSystemTime(inDays(31));
  await expect(register(lateCode, late)).rejects.toThrow("no longer works");
});

test("a roster with a bad row imports nobody, and importing again keeps the links", () => {
  const { classId, ann } = cohort();
  const roster = `Cy,cy@example.org\nAnn,${ann.email}\n`;
  expect(() => importRoster(classId, `${roster}Di,di@`)).toThrow("Row 3");
  expect(pendingInvitations(classId)).toEqual([]);
  expect(importRoster(classId, roster)).toBe(1);
  const [{ code }] = pendingInvitations(classId);
  importRoster(classId, roster);
  expect(pendingInvitations(classId)).toMatchObject([{ code, email: "cy@example.org" }]);
});

test("listing someone on a roster gives no power over their account until they accept", () => {
  const { classId, instructor } = cohort();
  const stranger = person("trainee");
  importRoster(classId, `Stranger,${stranger.email}`);
  expect(() => requireMayReset(instructor, stranger.id)).toThrow();
  joinClass(invitationsFor(stranger)[0].code, stranger);
  expect(() => requireMayReset(instructor, stranger.id)).not.toThrow();
  expect(pendingInvitations(classId)).toEqual([]);
});

test("a reset link works once, and not after a newer one, two days or a promotion", async () => {
  const ann = person("trainee");
  const [older, code] = [resetCode(ann), resetCode(ann)];
  expect(holderOfReset(older)).toBeUndefined();
  const tries = await Promise.allSettled(
    ["password one", "password two"].map((each) => resetPassword(code, each)),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  const held = resetCode(ann);
  changeRole(ann.id, "instructor");
  expect(holderOfReset(held)).toBeUndefined();
  const stale = resetCode(ann);
  vi.setSystemTime(inDays(2.1));
  expect(holderOfReset(stale)).toBeUndefined();
});

test("a class keeps its last instructor", () => {
  const { classId, instructor } = cohort();
  expect(() => removeMember(classId, instructor.id)).toThrow("needs an instructor");
});
