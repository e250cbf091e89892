import { afterAll, expect, it } from "vitest";
import { FILLER } from "../../../e2e/fake-model/answer.ts";
import { startFakeModel } from "../../../e2e/fake-model/server.ts";
import { listModels, testConnection } from "./connection.ts";
import { endpointSchema } from "./endpoint.ts";

const fake = await startFakeModel({ apiKey: "sk-right", dialect: "json-object-only" });
afterAll(fake.close);

const endpointWith = (settings = {}) =>
  endpointSchema.parse({ baseUrl: fake.url, apiKey: "sk-right", ...settings });

it("lists the models", async () => {
  expect(await listModels(endpointWith())).toEqual(["fake", "fake-embedding"]);
});

it("gets a reply and a rating, and says what the server refused", async () => {
  expect(await testConnection(endpointWith({ model: "small" }))).toEqual({
    ok: true,
    model: "small",
    reply: FILLER,
    firstWordMs: expect.any(Number),
    rating: 3,
    refused: ["json_schema"],
  });
});

it("says that a key is wrong without repeating it", async () => {
  const endpoint = endpointWith({ apiKey: "sk-wrong" });
  const result = await testConnection(endpoint);
  expect(result).toMatchObject({ ok: false, step: "reply", failure: { code: "model_key" } });
  expect(JSON.stringify(result)).not.toContain("sk-wrong");
  await expect(listModels(endpoint)).rejects.toMatchObject({ code: "model_key" });
});

it("tells a model that speaks from one that can also rate", async () => {
  const extraBody = { response_format: { type: "json_schema", json_schema: { strict: true, schema: {} } } };
  expect(await testConnection(endpointWith({ model: "no-bounds", extraBody }), { backoff: 1 })).toMatchObject(
    {
      ok: false,
      step: "rating",
      failure: { code: "model_invalid" },
    },
  );
});

it("points to a missing /v1", async () => {
  const result = await testConnection(endpointWith({ baseUrl: new URL(fake.url).origin, model: "fake" }));
  expect(result.failure).toEqual({ code: "model_unreachable", message: expect.stringContaining("/v1") });
});

it("says when nothing listens at the address", async () => {
  const gone = await startFakeModel();
  await gone.close();
  const result = await testConnection(endpointWith({ baseUrl: gone.url }), { backoff: 1 });
  expect(result.failure.code).toBe("model_unreachable");
});
