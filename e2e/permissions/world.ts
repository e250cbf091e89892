import { hashPassword } from "better-auth/crypto";
import { draftOf } from "../../lib/cases/draft.ts";
import { createDraft } from "../../lib/cases/editing.ts";
import { ownerAccount } from "../../lib/classroom/accounts/owner.ts";
import { createResetLink } from "../../lib/classroom/accounts/password.ts";
import { startAttempt } from "../../lib/classroom/assignments/attempt.ts";
import { createClass } from "../../lib/classroom/classes/class.ts";
import { invite, pendingInvitations } from "../../lib/classroom/classes/invitations.ts";
import { addComment, commentsOn } from "../../lib/classroom/review/comments.ts";
import { releaseWork } from "../../lib/classroom/review/release.ts";
import { share } from "../../lib/classroom/review/sharing.ts";
import { findWork } from "../../lib/classroom/work.ts";
import { db } from "../../lib/db/connection.ts";
import { credentials } from "../../lib/db/schema/accounts.ts";
import { classes } from "../../lib/db/schema/classroom.ts";
import { markAnswersSeen } from "../../lib/feedback/formulation/store.ts";
import { createExperiment } from "../../lib/lab/experiments/control.ts";
import { savePreset } from "../../lib/lab/presets/store.ts";
import { currentRoles } from "../../lib/model/current.ts";
import { PASSWORD } from "../accounts.ts";
import { planWith } from "../lab-fixture.ts";
import { markedCase } from "../marked-case.ts";
import { attempt, cohort, person, practise } from "../school.ts";

const hashed = hashPassword(PASSWORD);

function withPassword(account, password) {
  const { id } = account;
  db().insert(credentials).values({ userId: id, accountId: id, providerId: "credential", password }).run();
  return account;
}

/** A new class, and the people around it. Each function makes one thing that is the trainee's or the instructor's. */
export async function createWorld() {
  const password = await hashed;
  const { ann: trainee, ben: classmate, instructor, classId, joinCode, assign } = cohort();
  const stranger = person("instructor");
  createClass(stranger, "Another class");
  for (const each of [trainee, classmate, instructor, stranger]) withPassword(each, password);
  const owner = ownerAccount() ?? withPassword(person("owner"), password);

  const opened = (session) => {
    markAnswersSeen(session);
    return session.id;
  };
  const released = async () => {
    const { work } = await attempt(trainee, assign());
    releaseWork(work);
    return work.sessionId;
  };

  return {
    people: { trainee, classmate, instructor, stranger, owner },
    classId,
    joinCode,
    assignment: () => assign().id,
    running: () => startAttempt(trainee, assign().id),
    handedIn: async () => (await attempt(trainee, assign())).session.id,
    debriefed: async () => opened((await attempt(trainee, assign())).session),
    /** Handed in, with its answers still sealed. */
    exam: async () => (await attempt(trainee, assign({ mode: "exam", caseId: "theo" }))).session.id,
    released,
    private: async () => opened(await practise(trainee)),
    async shared() {
      const session = await practise(trainee);
      share(session, classId);
      return session.id;
    },
    async comment() {
      const work = findWork(await released());
      addComment(instructor, work, { turn: 1, text: "Good." });
      return commentsOn(instructor, work.id)[0].id;
    },
    invitation(to = classId) {
      invite(to, { name: "Cy", email: "cy@example.org" });
      return pendingInvitations(to).find(({ email }) => email === "cy@example.org").code;
    },
    resetCode: () => createResetLink(trainee.id).split("/").at(-1),
    untaughtClass: () => db().insert(classes).values({ name: "Left behind" }).returning().get().id,
    draftCase: () => createDraft(draftOf(markedCase()), instructor.id),
    preset: () =>
      savePreset(instructor.id, { name: crypto.randomUUID(), engine: "cars", settings: {}, classIds: [] }).id,
    experiment: async () =>
      createExperiment(planWith(), await currentRoles(), { userId: instructor.id, door: "server" }).id,
  };
}
