import { expect, test, vi } from "vitest";
import {
  call,
  failureOf,
  fake,
  modelWith,
  notes,
  said,
  scale,
  sent,
} from "../../../e2e/fake-model/adapter-fixture.ts";
import { startFakeModel } from "../../../e2e/fake-model/server.ts";
import { endpointSchema } from "./endpoint.ts";
import { withServedModel } from "./served-model.ts";

const rate = (model, subject, more) => model.rate({ scale, subject, ...more }, call);
const small = () => modelWith({ small: true, model: "llama-server" });

test("a small model's rating is the expected value over the first tokens that begin a level's name", async () => {
  const rating = await rate(small(), "[[say=Heard=0.3 att=0.1 push=0.4 Well=0.2]]");
  expect(rating).toMatchObject({
    value: Math.round((0.3 * 8 - 0.1 * 15 - 0.4 * 6) / 0.8),
    labels: { feel: "hurt" },
  });
  expect(fake.requests.map(({ request }) => request)).toMatchObject([{ logprobs: true, max_tokens: 1 }]);
});

test("notes are written only when they are wanted", async () => {
  const model = small();
  const subject = "[[say=heard=1]]";
  const rating = await rate(model, subject, { notes: { reason: notes.reason } });
  expect(fake.requests).toHaveLength(1);
  expect(await rating.allNotes()).toEqual({ reason: "heard=1" });
  expect(fake.requests.at(-1).request.messages.at(-1).content).toContain("Verdict: Understood.");
});

test("where a server gives no odds, the word that it chose decides", async () => {
  expect((await rate(modelWith({ small: true }), "[[say=pushed]]")).value).toBe(-6);
});

test("an answer that names no level is a failure, not a rating", async () => {
  expect((await failureOf(rate(small(), "[[say=Well=1]]"))).code).toBe("model_invalid");
});

test.each([
  [true, "Be Ada from the start.", "Hello.\n\n(Say no.)"],
  [false, "Be Ada.", "Hello."],
])("only a small model is directed, in the append-only form: small = %s", async (small, ...expected) => {
  const direction = vi.fn(async () => "Say no.");
  const appendOnly = () => said("Hello.", { system: "Be Ada from the start." });
  await modelWith({ small }).speak(said("Hello.", { direction, appendOnly }), call);
  expect(sent().messages.map(({ content }) => content)).toEqual(expected);
  expect(direction).toHaveBeenCalledTimes(Number(small));
});

test.each([
  [1.7e9, true],
  [3.08e9, true],
  [8e9, false],
  [undefined, undefined],
])(
  "a served model of %d parameters is known by name before any call, with small = %s",
  async (parameters, expected) => {
    const server = await startFakeModel({ parameters });
    const endpoint = endpointSchema.parse({ baseUrl: server.url });
    expect(await withServedModel(endpoint)).toMatchObject({ model: "fake", small: expected });
    await server.close();
  },
);
