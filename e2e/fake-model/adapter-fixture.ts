import { afterAll, beforeEach, expect } from "vitest";
import { endpointSchema } from "../../lib/model/endpoint/endpoint.ts";
import { createEndpointModel } from "../../lib/model/endpoint/endpoint-model.ts";
import { rolesOf } from "../../lib/model/roles.ts";
import { scaleSchema } from "../../lib/model/scale.ts";
import { startFakeModel } from "./server.ts";

/** The endpoint adapter's tests share this: a fake for each test file, with a clean log for each test. */
export const fake = await startFakeModel();
afterAll(fake.close);
beforeEach(fake.reset);

export const KEY = "sk-secret";
export const call = { priority: "reply" };
export const modelWith = (settings = {}, timing = {}) =>
  createEndpointModel(endpointSchema.parse({ baseUrl: fake.url, apiKey: KEY, model: "fake", ...settings }), {
    backoff: 1,
    ...timing,
  });
export const roles = async () => rolesOf(modelWith());
export const said = (content, more = {}) => ({
  system: "Be Ada.",
  messages: [{ role: "user", content }],
  ...more,
});
export const sent = () => fake.requests.at(-1).request;
export const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

export const scale = scaleSchema.parse({
  task: "Rate how the line lands.",
  min: -20,
  max: 20,
  questions: [
    {
      ask: "How does it feel?",
      reportAs: "feel",
      levels: [
        { name: "heard", meaning: "Understood.", value: 8, examples: ["First example", "Second example"] },
        { name: "pushed", meaning: "Pressed.", value: -6, label: "hurt" },
        { name: "attacked", meaning: "Blamed.", value: -15, label: "hurt" },
      ],
    },
  ],
});
export const notes = {
  reason: { ask: "Why so", maxWords: 20, late: true },
  thought: { ask: "What she thinks", maxWords: 10 },
  topic: { ask: "The theme", maxWords: 3 },
};
