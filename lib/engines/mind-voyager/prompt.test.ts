import { expect, test } from "vitest";
import { markedCase } from "../../../e2e/marked-case.ts";
import { fold } from "../../sessions/log.ts";
import { createSetup } from "../../sessions/setup.ts";
import { speechPrompt } from "./prompt.ts";

const MODEL = { adapter: "endpoint", name: "any", contextTokens: 8192 };
const locked = fold(createSetup(markedCase(), { engine: "mindVoyager" }), []);
const open = { ...locked, start: { ...locked.start, internal: true } };
const heard = (story, line) => speechPrompt(story, line, MODEL).messages.at(-1).content;

test("a question about the past is turned aside while it is locked, and answered once it is open", () => {
  expect(heard(locked, "What were you like as a kid?")).toContain("rather not");
  expect(heard(open, "What were you like as a kid?")).toContain("relevant history");
});

test("any other line reaches the client as it is", () => {
  expect(heard(locked, "Was it a kidney stone?")).toBe("Was it a kidney stone?");
});

test("only a client who has to hold back is given a cue", () => {
  const cues = [locked, open].map((story) => speechPrompt(story, "And your mother?", MODEL).cue);
  expect(cues).toEqual([expect.stringContaining("refuses to talk"), undefined]);
});
