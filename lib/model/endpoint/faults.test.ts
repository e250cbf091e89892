import { describe, expect, it } from "vitest";
import { call, failureOf, fake, modelWith, said, scale } from "../../../e2e/fake-model/adapter-fixture.ts";
import { FILLER } from "../../../e2e/fake-model/answer.ts";
import { FAULTS } from "../../../e2e/fake-model/faults.ts";

describe("each fault", () => {
  // The code, and the number of requests that it takes to give up.
  const ENDINGS = {
    key: ["model_key", 1],
    "key-gemini": ["model_key", 1],
    "spend-limit": ["model_credit", 1],
    credit: ["model_credit", 1],
    "credit-402": ["model_credit", 1],
    "rate-limit": ["model_rate_limit", 3],
    "rate-limit-long": ["model_rate_limit", 1],
    filter: ["model_filter", 1],
    "filter-policy": ["model_filter", 1],
    "filter-prompt": ["model_filter", 1],
    "filter-output": ["model_filter", 1],
    "filter-late": ["model_filter", 1],
    moderation: ["model_filter", 1],
    refusal: ["model_refusal", 1],
    context: ["model_context", 1],
    "context-llama": ["model_context", 1],
    "context-llama-500": ["model_context", 1],
    "context-vllm": ["model_context", 1],
    "unknown-model": ["model_unknown", 1],
    server: ["model_failed", 3],
    busy: ["model_failed", 3],
    timeout: ["model_stall", 1],
    gateway: ["model_failed", 3],
    unreachable: ["model_unreachable", 3],
    cut: ["model_cut", 3],
    "half-chunk": ["model_cut", 3],
    reset: ["model_cut", 3],
    length: ["model_cut", 1],
    "length-thinking": ["model_cut", 1],
    empty: ["model_empty", 3],
    "invalid-json": ["model_invalid", 3],
    "wrong-json": ["model_invalid", 3],
    "error-event": ["model_failed", 3],
    "error-finish": ["model_failed", 3],
    "error-body": ["model_credit", 1],
    unstreamed: ["model_failed", 3],
    "web-page": ["model_unreachable", 3],
  };
  const DEADLINES = { silence: "firstToken", "keep-alive": "firstToken", stall: "idle", endless: "total" };

  it("has an expected ending", () => {
    expect(Object.keys({ ...ENDINGS, ...DEADLINES }).sort()).toEqual(Object.keys(FAULTS).sort());
  });

  it.each(Object.entries(ENDINGS))(
    "%s ends as %j, quoting neither key nor line",
    async (name, [code, tries]) => {
      const error = await failureOf(
        modelWith().rate({ scale, subject: `my secret is drinking in moderation [[fault=${name}]]` }, call),
      );
      expect(error).toMatchObject({ name: "Problem", code });
      expect(`${error.stack} ${error.cause}`).not.toContain("secret");
      expect(fake.requests).toHaveLength(tries);
    },
  );

  it.each(Object.entries(DEADLINES))("%s ends as a stall, by the %s deadline", async (name, deadline) => {
    const reply = modelWith({}, { [deadline]: 150 }).speak(said(`[[fault=${name}]]`), call);
    await expect(reply).rejects.toMatchObject({ code: "model_stall" });
  });

  it.each(["rate-limit", "busy", "unreachable", "empty"])(
    "%s, when it passes, goes unnoticed",
    async (name) => {
      const pieces = [];
      const request = said(`[[fault=${name}:2]]`, { onText: (piece) => pieces.push(piece) });
      expect(await modelWith().speak(request, call)).toBe(FILLER);
      expect(pieces.join("")).toBe(FILLER);
    },
  );

  it("is not retried once words have been shown", async () => {
    const reply = modelWith().speak(said("[[speech-fault=cut:1]]", { onText() {} }), call);
    await expect(reply).rejects.toMatchObject({ code: "model_cut" });
    expect(fake.requests).toHaveLength(1);
  });

  it("of the caller's own is not blamed on the model", async () => {
    const onText = () => {
      throw Object.assign(new Error("No room"), { code: "ENOSPC" });
    };
    await expect(modelWith().speak(said("Hi", { onText }), call)).rejects.toMatchObject({ code: "storage" });
    expect(fake.requests).toHaveLength(1);
  });

  it("of a prompt beyond the context is found before sending", async () => {
    const reply = modelWith({ contextTokens: 1024 }).speak(said("word ".repeat(1000)), call);
    await expect(reply).rejects.toMatchObject({ code: "model_context" });
    expect(fake.requests).toEqual([]);
  });
});
