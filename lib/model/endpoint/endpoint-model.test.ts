import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import {
  call,
  failureOf,
  fake,
  KEY,
  modelWith,
  notes,
  said,
  scale,
  sent,
} from "../../../e2e/fake-model/adapter-fixture.ts";
import { FILLER } from "../../../e2e/fake-model/answer.ts";
import { DIALECTS } from "../../../e2e/fake-model/dialects.ts";
import { BACKGROUND_CALLS } from "./background-queue.ts";

describe("each dialect", () => {
  it.each(Object.keys(DIALECTS))("%s works with the default settings, and is learnt once", async (name) => {
    const model = modelWith({ model: name });
    const rating = await model.rate({ scale, notes, subject: "[[n=-15]] [[pick=hurt]] [[say=So.]]" }, call);
    expect(rating).toMatchObject({ value: -15, labels: { feel: "hurt" } });
    expect(await rating.allNotes()).toEqual({ topic: "So.", thought: "So.", reason: "So." });

    fake.reset();
    const pieces = [];
    const again = modelWith({ model: name });
    expect(await again.speak(said("Hi", { onText: (piece) => pieces.push(piece) }), call)).toBe(FILLER);
    expect(pieces.join("")).toBe(FILLER);
    const schema = z.object({ goals: z.array(z.string().max(50)).max(3), count: z.int() });
    const answer = await again.answer(said("[[say=Rest]]", { schema }), call);
    expect(answer).toEqual({ goals: ["Rest", "Rest"], count: 3 });
    expect(fake.requests).toHaveLength(2);
  });

  it.each([
    ["known-fields-only", {}, ["response_format"]],
    ["no-sampling", {}, ["reasoning_effort", "response_format", "store", "stream_options"]],
    [
      "schema-only",
      { jsonMode: "object" },
      ["max_tokens", "reasoning_effort", "store", "stream_options", "temperature"],
    ],
  ])("%s loses only the options that it refuses", async (model, more, kept) => {
    const settings = {
      temperature: 0.5,
      store: false,
      reasoningEffort: "low",
      tokenLimitField: "max_tokens",
    };
    await modelWith({ model, ...settings, ...more }).rate({ scale, subject: "Hi" }, call);
    expect(Object.keys(sent()).sort()).toEqual(["messages", "model", "stream", ...kept].sort());
  });
});

describe("a request", () => {
  it("carries nothing optional by default but the ask for usage", async () => {
    await modelWith().speak(said("Hi"), call);
    expect(sent()).toEqual({
      model: "fake",
      messages: [
        { role: "system", content: "Be Ada." },
        { role: "user", content: "Hi" },
      ],
      stream: true,
      stream_options: { include_usage: true },
    });
  });

  it("carries the endpoint's options", async () => {
    const settings = { temperature: 0, tokenLimitField: "max_completion_tokens", jsonMode: "object" };
    await modelWith({ ...settings, extraBody: { top_k: 5, stream: false } }).rate(
      { scale, subject: "Hi" },
      call,
    );
    expect(sent()).toMatchObject({
      temperature: 0,
      max_completion_tokens: 4096,
      response_format: { type: "json_object" },
      top_k: 5,
      stream: true,
    });
  });

  it("takes no credential from the environment", async ({ onTestFinished }) => {
    onTestFinished(() => vi.unstubAllEnvs());
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"])
      vi.stubEnv(`OPENAI_${name}`, "stray");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-gateway: stray");
    await modelWith({ apiKey: "" }).speak(said("Hi"), call);
    await modelWith().speak(said("Hi"), call);
    expect(fake.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, `Bearer ${KEY}`]);
    expect(JSON.stringify(fake.requests)).not.toContain("stray");
  });

  it("goes to the first listed model when none is named", async () => {
    const model = modelWith({ model: "" });
    await model.speak(said("Hi"), call);
    expect([sent().model, model.info.name]).toEqual(["fake", "fake"]);
  });
});

describe("token use", () => {
  it("is the server's own count, cached tokens included", async () => {
    const onUsage = vi.fn();
    for (const _ of [1, 2]) await modelWith().speak(said("a".repeat(140)), { ...call, onUsage });
    expect(onUsage.mock.calls.flat()).toEqual([
      { prompt: 41, cached: 0, output: 40 },
      { prompt: 41, cached: 32, output: 40 },
    ]);
  });

  it("is estimated when the server gives none, and is nothing for a refused request", async () => {
    const onUsage = vi.fn();
    await modelWith({ model: "known-fields-only" }).speak(said("a".repeat(140)), { ...call, onUsage });
    await failureOf(modelWith().speak(said("[[fault=key]]"), { ...call, onUsage }));
    expect(onUsage.mock.calls.flat()).toEqual([{ prompt: 40, cached: 0, output: 40 }]);
  });
});

describe("stopping", () => {
  it.each(["reply", "background"])("ends a %s call at once, with its tokens reported", async (priority) => {
    const [controller, onUsage] = [new AbortController(), vi.fn()];
    const onText = vi.fn(() => controller.abort());
    const reply = modelWith().speak(said("Hi", { onText }), { priority, signal: controller.signal, onUsage });
    await expect(reply).rejects.toMatchObject({ code: "stopped" });
    expect([onText.mock.calls.length, onUsage.mock.calls.length]).toEqual([1, 1]);
  });

  it.each(["reply", "background"])("sends nothing for a %s call stopped beforehand", async (priority) => {
    const reply = modelWith().speak(said("Hi"), { priority, signal: AbortSignal.abort() });
    await expect(reply).rejects.toMatchObject({ code: "stopped" });
    expect(fake.requests).toEqual([]);
  });

  it("cuts short the pause that a provider asked for", async () => {
    const model = modelWith({}, { longestPause: 200_000 });
    const reply = model.speak(said("[[fault=rate-limit-long]]"), {
      ...call,
      signal: AbortSignal.timeout(200),
    });
    await expect(reply).rejects.toMatchObject({ code: "stopped" });
  });
});

it("bounds background calls, and never makes a reply or a critic wait for them", async () => {
  const [model, controller, onQueue] = [modelWith(), new AbortController(), vi.fn()];
  const background = { priority: "background", signal: controller.signal };
  const hung = Array.from({ length: BACKGROUND_CALLS + 1 }, () =>
    failureOf(model.speak(said("[[fault=silence]]"), background)),
  );
  const last = model.speak(said("Hi"), { priority: "background", onQueue });
  await vi.waitUntil(() => fake.requests.length >= BACKGROUND_CALLS, { timeout: 20_000 });
  await model.speak(said("Hi"), call);
  await model.rate({ scale, subject: "Hi" }, { priority: "critic" });
  expect(fake.requests).toHaveLength(BACKGROUND_CALLS + 2);

  controller.abort();
  expect(new Set((await Promise.all(hung)).map(({ code }) => code))).toEqual(new Set(["stopped"]));
  expect(await last).toBe(FILLER);
  expect(onQueue.mock.calls.flat()).toEqual([2, 1, 0]);
});

it("serves a full endpoint by priority and then in order, with a place for each", async () => {
  const model = modelWith({ callsAtOnce: 1 });
  const places = {};
  const ask = (name, priority, text = "") => {
    const controller = new AbortController();
    places[name] = [];
    const onQueue = (ahead) => places[name].push(ahead);
    const done = model.speak(said(name + text), { priority, onQueue, signal: controller.signal });
    return { done: done.catch(({ code }) => code), stop: () => controller.abort() };
  };
  const first = ask("first", "reply", " [[fault=silence]]");
  await vi.waitUntil(() => fake.requests.length === 1, { timeout: 20_000 });
  const rest = [
    ask("lab", "background"),
    ask("critic", "critic"),
    ask("quitter", "reply"),
    ask("last", "reply"),
  ];
  rest[2].stop();
  first.stop();

  expect(await Promise.all(rest.map(({ done }) => done))).toEqual([FILLER, FILLER, "stopped", FILLER]);
  const served = fake.requests.slice(1).map(({ request }) => request.messages.at(-1).content);
  expect(served).toEqual(["last", "critic", "lab"]);
  expect(places).toMatchObject({ first: [], quitter: [1, 0], last: [2, 1, 0], critic: [1, 2, 3, 2, 1, 0] });
});

it("embeds any number of texts, in order", async () => {
  const texts = Array.from({ length: 70 }, (_, index) => (index % 3 ? "a sleepless night" : "my job"));
  const vectors = await modelWith().embed(texts, call);
  expect(vectors[0]).not.toEqual(vectors[1]);
  expect(vectors).toEqual(texts.map((_, index) => vectors[index % 3]));
});
