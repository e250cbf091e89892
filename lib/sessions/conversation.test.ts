import { once } from "node:events";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fake, roles } from "../../e2e/fake-model/adapter-fixture.ts";
import { FILLER } from "../../e2e/fake-model/answer.ts";
import { TOKEN_CHARS } from "../../e2e/fake-model/meter.ts";
import { markedCase } from "../../e2e/marked-case.ts";
import { stateOf } from "../engines/engine.ts";
import { Conversation } from "./conversation.ts";
import { follow } from "./follow.ts";
import { fold } from "./log.ts";
import { createSetup } from "./setup.ts";
import { submit } from "./submit.ts";
import { takeTurn } from "./turn.ts";
import { viewOf } from "./view.ts";

const setup = createSetup(markedCase(), { engine: "mindVoyager", preset: "easy" });

function talk(events = [], store = (event) => void events.push(event)) {
  return Object.assign(new Conversation({ setup, events: [...events], roles, store }), {
    events,
  });
}

const systemPrompts = () =>
  fake.requests.filter(({ structured }) => !structured).map(({ request }) => request.messages[0].content);

test("the reply comes before its critics, and the next reply waits for them", async () => {
  const conversation = talk();
  const first = await takeTurn(conversation, "What does that mean to you? [[n=5]]");
  expect(first.checks).toEqual([{ critic: "question" }]);
  await takeTurn(conversation, "Go on.");
  await conversation.idle();
  expect(systemPrompts().map((system) => system.includes("inner-core"))).toEqual([false, true]);
});

test("each event names its model and its tokens, and together they are all that was spent", async () => {
  const conversation = talk();
  await takeTurn(conversation, "Hello.");
  await conversation.idle();
  const spent = conversation.events.filter((event) => event.usage);
  expect(spent.map(({ type, model }) => `${type} ${model}`).sort()).toEqual([
    "rating fake",
    "reading fake",
    "reason fake",
    "reply fake",
  ]);
  expect(spent.reduce((sum, { usage }) => sum + usage.prompt + usage.output, 0)).toBe(
    fake.requests.reduce((sum, { usage }) => sum + usage.total_tokens, 0),
  );
});

test.each([
  ["", "message: The message is empty."],
  [" \n\t", "message: The message is empty."],
  ["a".repeat(4001), "message: The message has 4,001 characters, and the limit is 4,000."],
])("a line that cannot be sent is refused by name, and nothing is logged (%#)", (line, message) => {
  const conversation = talk();
  expect(() => conversation.say("id", line)).toThrow(message);
  expect(conversation.events).toEqual([]);
});

describe("a failed critic", () => {
  test("unlocks nothing, and unlocks from the next reply on when a later retry passes", async () => {
    const conversation = talk();
    await takeTurn(conversation, "Deep. [[n=5]] [[json-fault=credit:1]]");
    await takeTurn(conversation, "Shallow. [[n=1]]");
    await conversation.idle();
    expect(viewOf(conversation.log, "earned").failedChecks).toMatchObject([{ turn: 1, critic: "question" }]);
    expect(stateOf(conversation.log).internal).toBe(false);

    conversation.retryCheck(1, "question");
    await conversation.idle();
    expect(conversation.log.exchanges.map(({ after }) => after.internal)).toEqual([false, true]);
    expect(viewOf(conversation.log, "earned").failedChecks).toEqual([]);
  });

  test("is not run again once there is nothing left for it to unlock", async () => {
    const conversation = talk();
    await takeTurn(conversation, "Deep. [[json-fault=credit]]");
    await takeTurn(conversation, "Deeper. [[n=5]]");
    await conversation.idle();
    fake.reset();
    conversation.retryCheck(1, "question");
    await conversation.idle();
    expect(fake.requests).toEqual([]);
  });
});

describe("a reply that breaks off", () => {
  test("keeps the line, and a retry gives the model that line once", async () => {
    const conversation = talk();
    const line = "Hello there. [[speech-fault=cut:1]]";
    await expect(takeTurn(conversation, line)).rejects.toMatchObject({ code: "model_cut" });
    expect(conversation.log.open).toMatchObject({ text: line, partial: expect.stringMatching(/\w/) });
    await takeTurn(conversation, line);
    const { messages } = fake.requests.findLast(({ structured }) => !structured).request;
    expect(messages.filter(({ content }) => content.includes(line))).toHaveLength(1);
    expect(conversation.log.exchanges).toHaveLength(1);
  });

  test("by Stop keeps what was said, and a line sent straight after is answered", async () => {
    const conversation = talk();
    conversation.say("first", "Hello. [[slow]]");
    const [piece] = await once(conversation, "text");
    conversation.stop();
    expect(conversation.log.open).toMatchObject({
      failure: { code: "stopped" },
      partial: expect.stringContaining(piece),
    });
    const { reply } = await takeTurn(conversation, "Again. [[say=Fine]]");
    expect(reply.utterance).toBe("Fine");
    expect(conversation.log.exchanges).toHaveLength(1);
  });
});

describe("lines from a browser", () => {
  test("the same line sent twice is said once", async () => {
    const conversation = talk();
    const line = { id: "one", text: "Hello.", turn: 1 };
    submit(conversation, line);
    submit(conversation, line);
    await conversation.idle();
    submit(conversation, line);
    await conversation.idle();
    expect(conversation.log.exchanges.map(({ id }) => id)).toEqual(["one"]);
  });

  test("a tab that is behind cannot speak past, or over, what it has not seen", async () => {
    const conversation = talk();
    await takeTurn(conversation, "Hello.");
    expect(() => submit(conversation, { id: "late", text: "Hi.", turn: 1 })).toThrow("another tab");
    await takeTurn(conversation, "Lost? [[fault=key]]").catch(() => {});
    expect(() => submit(conversation, { id: "over", text: "Hi.", turn: 2 })).toThrow("another tab");
  });
});

test("after a crash at any event, resuming gives the same dialogue and state", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 5 }),
      fc.nat(),
      async (ratings, cut) => {
        const lines = ratings.map((rating) => `Line. [[n=${rating}]]`);
        const whole = talk();
        for (const line of lines) await takeTurn(whole, line);
        await whole.idle();

        const resumed = talk(whole.events.slice(0, cut % whole.events.length));
        resumed.resume();
        await resumed.idle();
        for (const line of lines.slice(resumed.log.exchanges.length)) await takeTurn(resumed, line);
        await resumed.idle();

        const course = (log) => log.exchanges.map(({ line, after }) => ({ line, after }));
        expect(course(resumed.log)).toEqual(course(whole.log));
        expect(fold(setup, resumed.events)).toEqual(resumed.log);
      },
    ),
    { numRuns: 15 },
  );
});

test("when the disk is full, the turn fails clearly and can be resumed", async () => {
  let full = true;
  const conversation = talk([], (event) => {
    if (full && event.type !== "line") throw Object.assign(new Error("full"), { code: "SQLITE_FULL" });
  });
  await expect(takeTurn(conversation, "Hello.")).rejects.toMatchObject({ code: "storage" });
  await conversation.idle();
  full = false;
  conversation.resume();
  await conversation.idle();
  expect(conversation.log.exchanges.map(({ line }) => line)).toEqual(["Hello."]);
});

test("a follower gets a reply's first piece alone, and no word twice", async () => {
  const conversation = talk();
  conversation.say("a-line-id", "Hello. [[slow]]");
  const pieces = [];
  let shown = "";
  for await (const { type, text, view } of follow(conversation, "earned", 0)) {
    if (type === "text") pieces.push(text);
    shown = view?.open?.partial ?? shown + (text ?? "");
    expect(FILLER.startsWith(shown)).toBe(true);
  }
  expect(pieces[0]).toHaveLength(TOKEN_CHARS);
  expect(pieces.length).toBeGreaterThan(1);
  expect(conversation.log.exchanges).toHaveLength(1);
});
