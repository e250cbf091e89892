import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { dataPath } from "../paths.ts";
import { readChoice, storeChoice, viewOf, withStoredKey } from "./choice.ts";
import { endpointSchema, OPENAI_URL } from "./endpoint/endpoint.ts";

const KEY = "sk-stored-secret";
const ADDRESS = "https://models.example/v1";
const at = (baseUrl, apiKey) => endpointSchema.parse({ baseUrl, apiKey });
const stored = { adapter: "endpoint", endpoint: at(ADDRESS, KEY) };

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(dataPath("model.json"), { force: true });
});

test("with nothing chosen, and empty variables, the embedded model answers", () => {
  vi.stubEnv("OPENAI_API_KEY", " ");
  expect(readChoice()).toEqual({ adapter: "embedded" });
});

test("a choice is stored where only the server's user can read it, in a new data folder too", () => {
  vi.stubEnv("PRACTICUM_DATA_DIR", dataPath("new"));
  storeChoice(stored);
  expect(readChoice()).toEqual(stored);
  expect(statSync(dataPath("model.json")).mode & 0o777).toBe(0o600);
});

test.each([
  [{ OPENAI_API_KEY: "sk-env" }, { adapter: "endpoint", endpoint: at(OPENAI_URL, "sk-env") }],
  [
    { OPENAI_BASE_URL: `${ADDRESS}/`, PRACTICUM_MODEL: "big" },
    { adapter: "endpoint", endpoint: { ...at(ADDRESS), model: "big" } },
  ],
  [{ PRACTICUM_MODEL: "school/ours" }, { adapter: "embedded", source: "school/ours" }],
])("the environment %j decides, and takes nothing from Settings", (variables, choice) => {
  storeChoice(stored);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(readChoice()).toEqual(choice);
  expect(() => storeChoice({ adapter: "embedded" })).toThrow(Object.keys(variables).join(", "));
});

test("a bad variable is named", () => {
  vi.stubEnv("OPENAI_BASE_URL", "localhost:11434");
  expect(readChoice).toThrow("OPENAI_BASE_URL: Give an address that starts with http://");
});

test("a view says that there is a key, and no more", () => {
  expect(viewOf(stored).endpoint.hasKey).toBe(true);
  expect(JSON.stringify(viewOf(stored))).not.toContain(KEY);
});

test("the stored key is kept for its own address, unless another is typed", () => {
  storeChoice(stored);
  expect(withStoredKey(at(`${ADDRESS}/`)).apiKey).toBe(KEY);
  expect(withStoredKey(at(ADDRESS, "sk-new")).apiKey).toBe("sk-new");
});

test.each([
  "http://models.example/v1",
  "https://models.example:8443/v1",
  "https://models.example/v1/other",
  "https://models.example.org/v1",
])("the stored key does not go to %s", (address) => {
  storeChoice(stored);
  expect(withStoredKey(at(address)).apiKey).toBeUndefined();
});

test("a key in the environment is never put into a form's endpoint", () => {
  vi.stubEnv("OPENAI_API_KEY", "sk-env");
  expect(withStoredKey(at(OPENAI_URL)).apiKey).toBeUndefined();
});

test("a damaged file is reported without its contents, and choosing again mends it", () => {
  storeChoice(stored);
  writeFileSync(
    dataPath("model.json"),
    readFileSync(dataPath("model.json"), "utf8").replace(`"${KEY}"`, KEY),
  );
  expect(readChoice).toThrow(
    `${dataPath("model.json")} cannot be read. Choose the model again in Settings, or delete that file.`,
  );
  expect(withStoredKey(at(ADDRESS)).apiKey).toBeUndefined();
  storeChoice(stored);
  expect(readChoice()).toEqual(stored);
});
