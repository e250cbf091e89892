import { randomUUID } from "node:crypto";
import { afterAll, beforeAll } from "vitest";
import { createAssignment, termsSchema } from "../lib/classroom/assignments/assignment.ts";
import { startAttempt } from "../lib/classroom/assignments/attempt.ts";
import { supervisedConversation } from "../lib/classroom/assignments/limits.ts";
import { createClass } from "../lib/classroom/classes/class.ts";
import { enrol } from "../lib/classroom/classes/members.ts";
import { requireCase, startPractice } from "../lib/classroom/practice.ts";
import { findWork } from "../lib/classroom/work.ts";
import { db } from "../lib/db/connection.ts";
import { users } from "../lib/db/schema/accounts.ts";
import { createSetup } from "../lib/sessions/setup.ts";
import { findSession } from "../lib/sessions/store.ts";
import { takeTurn } from "../lib/sessions/turn.ts";
import { startFakeModel } from "./fake-model/server.ts";

// People, classes and sessions for unit tests, made by the product's own code in the test's own database.

export function useFakeModel() {
  let model;
  beforeAll(async () => {
    model = await startFakeModel();
    process.env.OPENAI_BASE_URL = model.url;
  });
  afterAll(() => model.close());
}

export function person(role, name = `Test ${role}`) {
  return db()
    .insert(users)
    .values({ name, role, email: `${randomUUID()}@example.org` })
    .returning()
    .get();
}

/** A class with an instructor and two trainees. */
export function cohort() {
  const [instructor, ann, ben] = [
    person("instructor", "Ines"),
    person("trainee", "Ann"),
    person("trainee", "Ben"),
  ];
  const { id: classId, joinCode } = createClass(instructor, "CBT 1");
  for (const trainee of [ann, ben]) enrol(classId, trainee);
  const assign = ({ mode = "coached", caseId = "dana", engine = "mindVoyager", ...terms } = {}) =>
    createAssignment({
      ...termsSchema.parse({ title: "First session", ...terms }),
      classId,
      caseId,
      mode,
      setup: createSetup(requireCase(caseId), { engine }),
    });
  return { instructor, ann, ben, classId, joinCode, assign };
}

/** Says these lines in a session, and finishes it unless it is to stay open. */
export async function play(sessionId, lines, { open = false } = {}) {
  for (const line of lines) {
    const conversation = supervisedConversation(findSession(sessionId));
    await takeTurn(conversation, line);
    await conversation.idle();
  }
  if (!open) supervisedConversation(findSession(sessionId)).end("finished");
  return findSession(sessionId);
}

export async function attempt(trainee, assignment, lines = ["Hello"], options = {}) {
  const session = await play(await startAttempt(trainee, assignment.id), lines, options);
  return { session, work: findWork(session.id) };
}

export async function practise(trainee, lines = ["Hello"], { caseId = "dana", ...options } = {}) {
  const setup = createSetup(requireCase(caseId), { engine: "mindVoyager" });
  const { id } = await startPractice(trainee, { caseId, mode: "coached", setup });
  return play(id, lines, options);
}
