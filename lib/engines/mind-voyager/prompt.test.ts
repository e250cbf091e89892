import { expect, test } from "vitest";
import { markedCase, textsIn } from "../../../e2e/marked-case.ts";
import { readingOf } from "../../../e2e/played-log.ts";
import { fold } from "../../sessions/log.ts";
import { createSetup } from "../../sessions/setup.ts";
import { mindVoyager } from "./engine.ts";
import { directionFor, speechPrompt } from "./prompt.ts";

const SPEAKER = { contextTokens: 8192 };
const appendOnly = (story, line) => speechPrompt(story, line, SPEAKER).appendOnly();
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

test.each([
  ["past", client.diagram.relevantHistory],
  ["belief", client.diagram.coreBeliefs[0]],
])(
  "asked about the %s, the client is told to hold back while it is locked, and then to tell it",
  (asks, text) => {
    expect(directionFor(locked, readingOf({ asks }))).toMatch(/^You (are not ready|do not know)/);
    expect(directionFor(open, readingOf({ asks }))).toContain(text);
  },
);

test("harm is answered before a question, and a question from the chart at any turn", () => {
  const direction = (reading) => directionFor(locked, readingOf(reading));
  expect(direction({ asks: "thoughts", harm: "despair" })).toMatch(/do not agree/);
  expect(direction({ asks: "plan", fit: "unanchored" })).toMatch(/risk-plan$/);
  expect(direction({ asks: "medication" })).toMatch(/chart-medication$/);
  expect(direction({ fit: "wrong" })).toMatch(/wrong/);
  const doubtful = { ...readingOf(), odds: { fit: { follows: 0.7, wrong: 0.3 } } };
  expect(directionFor(locked, doubtful)).toMatch(/^Say so if/);
  expect(direction({})).toBeUndefined();
});

test("the client has the whole chart from the first turn, and a case without one still plays", () => {
  const systemFor = (chart) =>
    speechPrompt(fold({ ...setup, case: { ...client, chart } }, []), "Hi", SPEAKER).system;
  expect(textsIn(client.chart).filter((fact) => !systemFor(client.chart).includes(fact))).toEqual([]);
  expect(systemFor(undefined)).not.toContain("Facts about you");
  const bare = fold({ ...setup, case: { ...client, chart: undefined } }, []);
  expect(directionFor(bare, readingOf({ asks: "thoughts" }))).toBeUndefined();
});

test("in the append-only form a reveal only adds to what has been read, and adds only what opened", () => {
  const events = [...openEvents, ...turn(3), ...turn(4), pass(4, "openness")];
  const [first, second, third] = [
    appendOnly(locked, "Line 3"),
    appendOnly(open, "Line 3"),
    appendOnly(fold(setup, events), "Line 5"),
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

test("past the context, the append-only client still knows what has opened", () => {
  const long = Array.from({ length: 60 }, (_, more) => turn(3 + more, "And then? ".repeat(50))).flat();
  const prompt = appendOnly(fold(setup, [...openEvents, ...long]), "Well?");
  expect(JSON.stringify(prompt)).not.toContain("Line 2");
  expect(prompt.system).toContain(client.diagram.relevantHistory);
});

test("what is read while a trainee types is the beginning of what the turn then asks", () => {
  const speech = mindVoyager.upcoming(open, SPEAKER, "When did")[0].appendOnly();
  const asked = appendOnly(open, "When did it begin?");
  expect(speech.messages.slice(0, -1)).toEqual(asked.messages.slice(0, -1));
  expect(`${speech.messages.at(-1).content} it begin?`).toBe(asked.messages.at(-1).content);
});
