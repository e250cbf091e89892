import { afterEach, expect, test, vi } from "vitest";
import { call, failureOf, fake, modelWith, notes, scale } from "../../../e2e/fake-model/adapter-fixture.ts";
import { startFakeModel } from "../../../e2e/fake-model/server.ts";
import { currentModel } from "../current.ts";

afterEach(() => vi.unstubAllEnvs());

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

test("a line is asked about once, and late notes only when they are wanted", async () => {
  const model = small();
  const subject = "[[say=heard=1]]";
  await rate(model, subject);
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
  [1.7e9, true],
  [8e9, false],
  [undefined, undefined],
])(
  "a served model of %d parameters is known by name before any call, with small = %s",
  async (parameters, expected) => {
    const server = await startFakeModel({ parameters });
    vi.stubEnv("OPENAI_BASE_URL", server.url);
    expect((await currentModel()).info).toMatchObject({ name: "fake", small: expected });
    await server.close();
  },
);
