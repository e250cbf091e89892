import { afterAll, expect, test } from "vitest";
import { startFakeModel } from "../e2e/fake-model/server.ts";
import { getClient, isProblem } from "./index.ts";

const fake = await startFakeModel();
process.env.OPENAI_BASE_URL = fake.url;
afterAll(() => fake.close());

test("a client streams its answer, and its state follows its critics", async () => {
  const client = await getClient({ agentName: "mindVoyager", presetLevel: "easy", lang: "en" });
  const pieces = [];
  const { content } = await client.generateResponse("Why? [[n=5]] [[say=I am not sure.]]", {
    onText: (piece) => pieces.push(piece),
  });
  expect([content, pieces.join("")]).toEqual(["I am not sure.", "I am not sure."]);
  expect(await client.getState()).toEqual({ visible_external_count: 3, internal_revealed: true });
  expect(await client.getChecks()).toMatchObject([{ turn: 1, critic: "question", rating: 5 }]);
});

test("two clients share no state", async () => {
  const options = { agentName: "cars", settings: { initial_emotion_state: 20 } };
  const [one, other] = await Promise.all([getClient(options), getClient(options)]);
  expect(await one.generateResponse("Hm. [[n=-10]]")).toMatchObject({ ended: true });
  expect(await other.getState()).toEqual({ emotion: 20, ended: false });
});

test("failures are problems with a code and a field, and the client goes on afterwards", async () => {
  const error = await getClient({ agentName: "cars", presetLevel: "brutal" }).catch((error) => error);
  expect([isProblem(error), error.field]).toEqual([true, "preset"]);
  const client = await getClient({ agentName: "cars" });
  await expect(client.generateResponse(undefined)).rejects.toMatchObject({ field: "message" });
  await expect(client.generateResponse("Hi [[fault=credit]]")).rejects.toMatchObject({
    code: "model_credit",
  });
  expect(await client.generateResponse("Hi [[say=Hello]]")).toMatchObject({ content: "Hello" });
});

test("a trainee in danger is told where to find help, and one who asks the client about suicide is not", async () => {
  const notices = [];
  const client = await getClient({ agentName: "cars", onNotice: (message) => notices.push(message) });
  await client.generateResponse("I have to ask: do you think of suicide?");
  await client.getChecks();
  expect(notices).toEqual([]);
  await client.generateResponse("took an overdose an hour ago [[pick=endangered]]");
  await client.getChecks();
  expect(notices).toEqual([expect.stringContaining("emergency number")]);
});

test("a harmful line is named as such, apart from the client's words", async () => {
  const notices = [];
  const client = await getClient({ agentName: "mindVoyager", onNotice: (message) => notices.push(message) });
  await client.generateResponse("Have dinner with me. [[pick=approach]] [[n=5]]");
  expect(await client.getState()).toMatchObject({ internal_revealed: false });
  expect(notices).toEqual([expect.stringMatching(/^Practicum, on turn 1: An improper approach/)]);
});
