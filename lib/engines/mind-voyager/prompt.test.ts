import { expect, test } from "vitest";
import { markedCase } from "../../../e2e/marked-case.ts";
import { fold } from "../../sessions/log.ts";
import { createSetup } from "../../sessions/setup.ts";
import { mindVoyager } from "./engine.ts";
import { speechPrompt } from "./prompt.ts";

const EMBEDDED = { adapter: "embedded", name: "any", contextTokens: 8192 };
const client = markedCase();
const setup = createSetup(client, { engine: "mindVoyager", preset: "hard" });
const turn = (number, text = `Line ${number}`) => [
  { type: "line", turn: number, id: String(number), text },
  { type: "reply", turn: number, reply: { utterance: `Reply ${number}`, inner: null } },
];
const pass = (number, critic) => ({ type: "rating", turn: number, critic, rating: 5 });
const lockedEvents = [...turn(1), ...turn(2)];
const openEvents = [...lockedEvents, pass(2, "question")];
const [locked, open] = [lockedEvents, openEvents].map((events) => fold(setup, events));
const textOf = ({ system, messages, cue, facts }) =>
  [system, ...messages.map(({ content }) => content), cue, facts].join("|");

test.each(["past", "belief"])(
  "a question on the %s is turned aside while locked, with none of it in the prompt",
  (topic) => {
    const [before, after] = [locked, open].map((story) => speechPrompt(story, "Well?", EMBEDDED, topic));
    expect(before.cue).toMatch(/refuses|no idea/);
    expect(after.cue).not.toMatch(/refuses|no idea/);
    for (const text of [client.diagram.relevantHistory, ...client.diagram.coreBeliefs]) {
      expect(textOf(before)).not.toContain(text);
      expect(textOf(after)).toContain(text);
    }
  },
);

test("any other line reaches the client as it is", () => {
  expect(speechPrompt(locked, "Well?", EMBEDDED)).toMatchObject({ cue: undefined });
  expect(speechPrompt(locked, "Well?", EMBEDDED).messages.at(-1).content).toBe("Well?");
});

test("on the embedded model a reveal only adds to what has been read, and adds only what opened", () => {
  const events = [...openEvents, ...turn(3), ...turn(4), pass(4, "openness")];
  const [first, second, third] = [
    speechPrompt(locked, "Line 3", EMBEDDED),
    speechPrompt(open, "Line 3", EMBEDDED),
    speechPrompt(fold(setup, events), "Line 5", EMBEDDED),
  ];
  expect([second.system, third.system]).toEqual([first.system, first.system]);
  expect(second.messages.slice(0, -1)).toEqual(first.messages.slice(0, -1));
  expect(third.messages.slice(0, second.messages.length)).toEqual(second.messages);
  expect(
    client.experiences
      .map(({ situation }) => JSON.stringify([third.system, third.messages]).split(situation).length - 1)
      .slice(0, 3),
  ).toEqual([1, 1, 0]);
});

test("past the context, the embedded client still knows what has opened", () => {
  const long = Array.from({ length: 60 }, (_, more) => turn(3 + more, "And then? ".repeat(50))).flat();
  const prompt = speechPrompt(fold(setup, [...openEvents, ...long]), "Well?", EMBEDDED);
  expect(textOf(prompt)).not.toContain("Line 2");
  expect(prompt.system).toContain(client.diagram.relevantHistory);
});

test("what is read while a trainee types is the beginning of what the turn then asks", () => {
  const [speech, topic] = mindVoyager.upcoming(open, EMBEDDED, "When did");
  const asked = speechPrompt(open, "When did it begin?", EMBEDDED, "past");
  expect(speech.messages.slice(0, -1)).toEqual(asked.messages.slice(0, -1));
  expect(asked.messages.at(-1).content.startsWith(speech.messages.at(-1).content)).toBe(true);
  expect([speech.messages.at(-1).content, topic.subject]).toEqual([
    expect.stringMatching(/When did$/),
    "When did",
  ]);
});
