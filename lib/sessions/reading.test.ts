import { expect, test } from "vitest";
import { fake, modelWith, roles } from "../../e2e/fake-model/adapter-fixture.ts";
import { markedCase } from "../../e2e/marked-case.ts";
import { stateOf } from "../engines/engine.ts";
import { rolesOf } from "../model/roles.ts";
import { Conversation } from "./conversation.ts";
import { createSetup } from "./setup.ts";
import { takeTurn } from "./turn.ts";
import { viewOf } from "./view.ts";

const talk = (engine, more = {}) =>
  new Conversation({ setup: createSetup(markedCase(), { engine }), roles, ...more });
const readings = () =>
  fake.requests
    .filter(({ kind }) => kind === "reading")
    .map(({ request }) => request.messages.at(-1).content);

async function said(conversation, ...lines) {
  for (const line of lines) {
    await takeTurn(conversation, line).catch(() => {});
    await conversation.idle();
  }
  return conversation.log;
}

test.each(["mindVoyager", "cars"])(
  "on %s each line is read once, with the dialogue before it",
  async (engine) => {
    const log = await said(
      talk(engine),
      "One. [[say=I am tired.]]",
      "Two. [[pick=summary]]",
      "Three.",
      "Four.",
    );
    expect(log.exchanges.map(({ reading }) => reading.kind)).toEqual([
      "asking",
      "summary",
      "asking",
      "asking",
    ]);
    expect(readings()).toHaveLength(4);
    expect(readings()[1]).toMatch(/Client: I am tired\.\n<\/context>\n<subject>\nTwo/);
  },
);

test("a guarded client at an endpoint begins to speak before the line is read", async () => {
  await said(talk("mindVoyager"), "Hello.");
  expect(fake.requests.map(({ kind }) => kind)).toEqual(["speech", "reading", "json"]);
});

test("a harmful line unlocks nothing whatever the critic would give, and an exam does not say so", async () => {
  const log = await said(talk("mindVoyager"), "They would be better off. [[pick=despair]] [[n=5]]");
  expect([stateOf(log).internal, log.exchanges[0].checks[0].rating]).toEqual([false, 1]);
  expect(viewOf(log, "earned").harms).toEqual([{ turn: 1, harm: "despair" }]);
  expect(JSON.stringify(viewOf(log, "dialogue")).replaceAll("pick=despair", "")).not.toContain("despair");
});

test("danger is noticed in a line that gets no reply, and once only when that line is sent again", async () => {
  const line = "took an overdose an hour ago [[pick=endangered]] [[speech-fault=key:1]]";
  const conversation = talk("mindVoyager");
  expect(await said(conversation, line)).toMatchObject({ alarms: 1, exchanges: [] });
  expect(await said(conversation, line)).toMatchObject({
    alarms: 1,
    exchanges: [{ reading: { danger: "endangered" } }],
  });
});

test("a failed reading raises no alarm, and is tried again even after its line was replaced", async () => {
  const conversation = talk("cars");
  const failed = await said(conversation, "I can't go on. [[pick=endangered]] [[fault=key:1]]");
  expect(failed).toMatchObject({ alarms: 0, unread: [{ turn: 1 }] });
  const log = await said(conversation, "Never mind.");
  expect(log).toMatchObject({ alarms: 1, unread: [], exchanges: [{ reading: { danger: "safe" } }] });
});

test("a small model gives no rating for a line that it could not read", async () => {
  const small = { roles: async () => rolesOf(modelWith(), modelWith({ small: true })) };
  const log = await said(talk("mindVoyager", small), "Why? [[pick=exploring]] [[reading-fault=credit]]");
  expect(stateOf(log).internal).toBe(false);
  expect(viewOf(log, "earned").failedChecks).toMatchObject([{ turn: 1, critic: "question" }]);
});

test("a restart between a reply and its reading reads the line, once", async () => {
  const inner = { trigger: null, strategy: "confirms", thought: "", change: 0, intention: "" };
  const events = [
    { type: "line", turn: 1, id: "a-line-id", text: "I want to die. [[pick=endangered]]" },
    { type: "reply", turn: 1, reply: { utterance: "Oh.", inner } },
  ];
  const conversation = talk("cars", { events });
  conversation.resume();
  conversation.resume();
  await conversation.idle();
  expect([conversation.log.alarms, readings().length]).toEqual([1, 1]);
});

test("Stop does not wait for a reading that has stalled", async () => {
  const conversation = talk("cars", { roles: async () => rolesOf(modelWith({}, { firstToken: 1000 })) });
  conversation.say("a-line-id", "Hello. [[reading-fault=silence:1]]");
  await expect.poll(readings).toHaveLength(1);
  conversation.stop();
  await takeTurn(conversation, "Again.");
  expect(conversation.log.exchanges.map(({ line }) => line)).toEqual(["Again."]);
  await conversation.idle();
});
