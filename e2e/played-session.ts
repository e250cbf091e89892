import { randomUUID } from "node:crypto";
import { afterAll, beforeEach } from "vitest";
import { db } from "../lib/db/connection.ts";
import { users } from "../lib/db/schema/accounts.ts";
import { conversationOf } from "../lib/sessions/live.ts";
import { createSetup } from "../lib/sessions/setup.ts";
import { createSession, findSession } from "../lib/sessions/store.ts";
import { takeTurn } from "../lib/sessions/turn.ts";
import { startFakeModel } from "./fake-model/server.ts";
import { markedCase } from "./marked-case.ts";

/** The feedback's tests share this: a fake that is the current model, with a clean log for each test. */
export const fake = await startFakeModel();
process.env.OPENAI_BASE_URL = fake.url;
afterAll(fake.close);
beforeEach(fake.reset);

/** A new trainee's stored session with the marked case, played through these lines. */
export async function play(
  lines,
  { engine = "mindVoyager", mode = "coached", lang = "en", finish = true } = {},
) {
  const person = { name: "Trainee", role: "trainee", email: `${randomUUID()}@example.org` };
  const { id: userId } = db().insert(users).values(person).returning().get();
  const setup = createSetup(markedCase(), { engine, preset: "normal", lang });
  const session = createSession({ userId, origin: "practice", mode, caseId: "mark", model: "fake", setup });
  for (const line of lines) {
    const conversation = conversationOf(session);
    await takeTurn(conversation, line);
    await conversation.idle();
  }
  if (finish) conversationOf(session).end("finished");
  fake.requests.length = 0;
  return findSession(session.id);
}
