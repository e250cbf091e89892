import { describe, expect, test } from "vitest";
import { commonPrompts } from "./acting.ts";
import { prompts as carsPrompts } from "./cars/prompt.ts";
import { prompts as voyagerPrompts } from "./mind-voyager/prompt.ts";
import { scaleFile } from "./prompt-file.ts";
import { questionnaireIn } from "./reading/reading.ts";

const KEYS = new Set(["name", "label", "reportAs"]);

/** A file without its wording: keys, numbers, names, and the values that each text fills in. */
function shape(value, key) {
  if (typeof value === "string") return KEYS.has(key) ? value : (value.match(/{{.*?}}/g) ?? []).sort();
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, shape(child, name)]));
}

describe.each([
  ["the common prompts", (lang) => commonPrompts({ lang })],
  ["MindVoyager's prompts", (lang) => voyagerPrompts({ lang })],
  ["CARS's prompts", (lang) => carsPrompts({ lang })],
  ["the reading", questionnaireIn],
  ...["question", "openness", "emotion"].map((name) => [
    `the ${name} scale`,
    (lang) => scaleFile(lang, name),
  ]),
])("%s in Chinese", (_title, load) => {
  test("have the same shape as in English", () => {
    expect(shape(load("zh"))).toEqual(shape(load("en")));
  });

  test("have no English sentence left", () => {
    expect(JSON.stringify(load("zh"))).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/i);
  });
});
