import { expect, test } from "vitest";
import { storeChoice } from "@/lib/model/choice.ts";
import { endpointOf } from "./endpoint-form.ts";

const baseUrl = "https://models.example/v1";

test("typed options become an endpoint, and empty ones take their defaults", () => {
  const fields = {
    baseUrl,
    temperature: "0",
    store: "false",
    extraBody: '{"top_p": 0.9}',
    contextTokens: " ",
    model: "",
  };
  expect(endpointOf(fields)).toMatchObject({
    temperature: 0,
    store: false,
    extraBody: { top_p: 0.9 },
    contextTokens: 32_768,
  });
});

test.each([
  ["baseUrl", ""],
  ["contextTokens", "many"],
  ["temperature", "3"],
  ["extraBody", "{top_p: 0.9}"],
  ["extraBody", "[1]"],
])("a bad %s (%s) is named", (field, text) => {
  expect(() => endpointOf({ baseUrl, [field]: text })).toThrow(expect.objectContaining({ field }));
});

test("an empty key keeps the stored one, unless it is to be forgotten", () => {
  storeChoice({ adapter: "endpoint", endpoint: endpointOf({ baseUrl, apiKey: "sk-stored" }) });
  expect(endpointOf({ baseUrl, apiKey: "" }).apiKey).toBe("sk-stored");
  expect(endpointOf({ baseUrl, apiKey: "", forgetKey: "on" }).apiKey).toBeUndefined();
});
