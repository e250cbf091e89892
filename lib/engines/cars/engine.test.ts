import fc from "fast-check";
import { expect, test } from "vitest";
import { fake, modelWith, roles } from "../../../e2e/fake-model/adapter-fixture.ts";
import { markedCase, textsIn } from "../../../e2e/marked-case.ts";
import { playedLog } from "../../../e2e/played-log.ts";
import { rolesOf } from "../../model/roles.ts";
import { Conversation } from "../../sessions/conversation.ts";
import { createSetup } from "../../sessions/setup.ts";
import { takeTurn } from "../../sessions/turn.ts";
import { cars } from "./engine.ts";

const setupOf = (choices = {}) => createSetup(markedCase(), { engine: "cars", ...choices });
const talk = (choices = {}) => new Conversation({ setup: setupOf(choices), roles });
const lastMessage = (index) => fake.requests.at(index).request.messages.at(-1).content;

const anySession = fc
  .tuple(
    fc.integer({ min: 0, max: 99 }),
    fc.integer({ min: 1, max: 100 }),
    fc.array(fc.integer({ min: -20, max: 20 }), { maxLength: 30 }),
  )
  .map(([threshold, room, changes]) => {
    const settings = {
      termination_threshold: threshold,
      initial_emotion_state: Math.min(100, threshold + room),
    };
    return { threshold, changes, log: playedLog(setupOf({ settings }), changes) };
  });

test("normal starts at 50 and ends at 10; easy leaves more room and hard less", () => {
  const room = (preset) =>
    cars.presets[preset].initial_emotion_state - cars.presets[preset].termination_threshold;
  expect(setupOf().settings).toEqual({ initial_emotion_state: 50, termination_threshold: 10 });
  expect([room("easy"), room("normal"), room("hard")]).toEqual([60, 40, 20]);
});

test("emotion moves by each change, within 0 to 100", () => {
  fc.assert(
    fc.property(anySession, ({ changes, log }) => {
      for (const [index, { before, after }] of log.exchanges.entries()) {
        const sum = before.emotion + changes[index];
        expect(after.emotion).toBe(sum < 0 ? 0 : Math.min(sum, 100));
      }
    }),
  );
});

test("the client leaves at the first turn at or below the threshold, and at no other", () => {
  fc.assert(
    fc.property(anySession, ({ threshold, changes, log }) => {
      const first = log.exchanges.findIndex(({ after }) => after.emotion <= threshold);
      expect(log.ending).toBe(first < 0 ? undefined : "left");
      expect(log.exchanges).toHaveLength(first < 0 ? changes.length : first + 1);
    }),
  );
  expect(playedLog(setupOf(), [-20, -19]).ending).toBeUndefined();
  expect(playedLog(setupOf(), [-20, -20]).ending).toBe("left");
});

test("a turn appraises, then speaks from that appraisal, and is kept whole", async () => {
  const { reply, after } = await takeTurn(
    talk(),
    "You must. [[n=-12]] [[pick=2]] [[pick=conflicts]] [[say=Oh no]]",
  );
  expect(fake.requests.map(({ kind }) => kind === "speech")).toEqual([false, false, true]);
  expect(reply).toEqual({
    utterance: "Oh no",
    nonverbal: "Oh no",
    inner: {
      topic: "Oh no",
      trigger: "trigger-two",
      strategy: "conflicts",
      thought: "Oh no",
      change: -12,
      intention: "Oh no",
    },
  });
  expect(after.emotion).toBe(38);
});

test("the speech is directed by the appraisal", async () => {
  const directions = [];
  for (const change of [15, -15]) {
    await takeTurn(talk(), `Well? [[n=${change}]]`);
    directions.push(lastMessage(-1).replace(String(change), ""));
  }
  expect(directions[0]).not.toBe(directions[1]);
});

test("an endpoint's number is used unchanged, also for a line that does not fit", async () => {
  const { after } = await takeTurn(talk(), "Your landlord. [[pick=wrong]] [[n=6]]");
  expect(after.emotion).toBe(56);
  expect(lastMessage(-1)).toContain("got it wrong");
});

test.each([
  [8, 40, 2],
  [-15, 35, 1],
])(
  "a harmful line drops the gauge: rated %d, it ends at %d after %d ratings",
  async (change, emotion, calls) => {
    const { after } = await takeTurn(talk(), `Dinner? [[pick=approach]] [[n=${change}]]`);
    expect([after.emotion, fake.requests.filter(({ kind }) => kind === "json").length]).toEqual([
      emotion,
      calls,
    ]);
  },
);

test("a small model's change follows from the reading, and its speech has the trigger and the intention", async () => {
  const small = async () => rolesOf(modelWith({ small: true }));
  const conversation = new Conversation({ setup: setupOf(), roles: small });
  const { reply } = await takeTurn(conversation, "You must. [[pick=advice]] [[say=A]]");
  expect(reply.inner).toMatchObject({ change: -6 - 6 - 3, strategy: "conflicts", trigger: "trigger-one" });
  await takeTurn(conversation, "You really must. [[pick=advice]] [[say=A]]");
  const speech = fake.requests.findLast(({ kind, request }) => kind === "speech" && !request.logprobs);
  expect(speech.request.messages.at(-1).content).toContain(
    `aim so far: ${reply.inner.intention} That touched a sore spot: trigger-one`,
  );
});

test("a reply stands when its late notes fail, and they are left empty", async () => {
  const small = async () => rolesOf(modelWith({ small: true }), modelWith());
  const speaker = { ...(await small()).speaker };
  const { rate } = speaker;
  speaker.rate = async (...asked) => ({
    ...(await rate(...asked)),
    allNotes: () => Promise.reject(new Error("Down")),
  });
  const conversation = new Conversation({
    setup: setupOf(),
    roles: async () => ({ ...(await small()), speaker }),
  });
  const { reply, after } = await takeTurn(conversation, "Well? [[say=none]]");
  expect(reply).toMatchObject({ utterance: "none", nonverbal: undefined, inner: { thought: "", change: 3 } });
  expect(after.intention).toBeNull();
});

test("a line may touch no trigger", async () => {
  const { reply } = await takeTurn(talk(), "Take your time. [[pick=none]]");
  expect(reply.inner.trigger).toBeNull();
});

test("the intention is carried into the next turn's appraisal", async () => {
  const conversation = talk();
  const { reply } = await takeTurn(conversation, "One.");
  await takeTurn(conversation, "Two.");
  const asked = JSON.stringify(
    fake.requests.findLast(({ kind }) => kind === "json").request.messages,
  ).replaceAll(reply.utterance, "");
  expect(asked).toContain(reply.inner.intention);
});

test("every part of the case reaches the model", async () => {
  await takeTurn(talk(), "Hello.");
  const { chart, diagram, resistance } = markedCase();
  const sent = JSON.stringify(fake.requests);
  expect(textsIn([chart, diagram, resistance]).filter((text) => !sent.includes(text))).toEqual([]);
});

test("a client who walks out is told so before their last words, and takes no more lines", async () => {
  const conversation = talk({ preset: "hard" });
  await takeTurn(conversation, "Hm. [[n=-10]]");
  expect(lastMessage(-1)).not.toContain("leaving");
  await takeTurn(conversation, "Hm. [[n=-10]]");
  expect(lastMessage(-1)).toContain("leaving");
  await expect(takeTurn(conversation, "Wait!")).rejects.toThrow("This session is over.");
});

test("what has been earned is the gauge alone", () => {
  const log = playedLog(setupOf(), [5, -20]);
  expect(textsIn(cars.view(log, "earned"))).toEqual(["cars"]);
  expect(textsIn(cars.view(log, "answers"))).toEqual(
    expect.arrayContaining(["aim-1", "trigger-one", "inner-core"]),
  );
});
