import { expect, it } from "vitest";
import { parseInput } from "../../problem.ts";
import { chatRequest } from "./chat-request.ts";
import { dialectOf } from "./dialect.ts";
import { endpointSchema, OPENAI_URL } from "./endpoint.ts";
import { createEndpointModel } from "./endpoint-model.ts";

const bodyFor = (settings, messages = [{ role: "user", content: "Hi" }]) => {
  const endpoint = endpointSchema.parse(settings);
  return chatRequest(endpoint, "any", dialectOf(endpoint, "any"), { system: "Be Ada.", messages }).body;
};

it.each([
  " http://localhost:8080/v1\n",
  "http://localhost:8080/v1/",
  "http://localhost:8080/v1/chat/completions",
])("takes the address %j as people paste it", (baseUrl) => {
  const endpoint = endpointSchema.parse({ baseUrl, apiKey: " sk-1\n", model: "" });
  expect(endpoint).toMatchObject({ baseUrl: "http://localhost:8080/v1", apiKey: "sk-1", model: undefined });
  expect(endpointSchema.parse(endpoint)).toEqual(endpoint);
});

it.each([
  ["baseUrl", "localhost:8080"],
  ["baseUrl", "ftp://localhost/v1"],
  ["baseUrl", "https://ada:secret@localhost/v1"],
  ["baseUrl", "https://localhost/v1?key=secret"],
  ["apiKey", "secret…"],
  ["temperature", 3],
])("names the field %s, and not its value %j", (field, value) => {
  const parse = () => parseInput(endpointSchema, { baseUrl: OPENAI_URL, [field]: value });
  expect(parse).toThrow(expect.objectContaining({ field, message: expect.not.stringContaining("secret") }));
});

it("has a default model at OpenAI, and tells only OpenAI not to store", () => {
  expect(createEndpointModel(endpointSchema.parse({ baseUrl: OPENAI_URL })).info.name).toBe("gpt-6-luna");
  expect(bodyFor({ baseUrl: OPENAI_URL }).store).toBe(false);
  expect(bodyFor({ baseUrl: OPENAI_URL, store: true }).store).toBe(true);
  expect(bodyFor({ baseUrl: "https://api.openai.com.example/v1" })).not.toHaveProperty("store");
});

it("never sends two user messages in a row", () => {
  const lines = ["One", "Two"].map((content) => ({ role: "user", content }));
  expect(bodyFor({ baseUrl: OPENAI_URL }, lines).messages.slice(1)).toEqual([
    { role: "user", content: "One\n\nTwo" },
  ]);
  expect(lines[0].content).toBe("One");
});
