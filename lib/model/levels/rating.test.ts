import { expect, test, vi } from "vitest";
import { rateByLevels } from "./rating.ts";

const GOOD_OR_BAD = [
  { name: "good", meaning: "It helps.", value: 10 },
  { name: "bad", meaning: "It hurts.", value: -16 },
];
const asked = (odds, more = {}) => ({ ask: "?", levels: GOOD_OR_BAD, odds, ...more });

const reader = {
  probabilities: vi.fn(async ({ odds }) => odds),
  writeNotes: async ({ prompt }) => ({ why: prompt.messages.map(({ content }) => content).join("|") }),
};

function rate(questions, estimate) {
  reader.probabilities.mockClear();
  const request = {
    scale: { task: "Rate.", min: -20, max: 20, questions },
    subject: "Line.",
    estimate: estimate && (async () => estimate),
    notes: { why: { ask: "Why", maxWords: 9 } },
  };
  return rateByLevels(request, reader, { priority: "reply" });
}

test("the questions' expected values are added, among the level names alone, and rounded once", async () => {
  expect((await rate([asked([0.09, 0.01]), asked([0.9, 0.1])])).value).toBe(15);
});

test("a rating keeps to the scale's range", async () => {
  expect((await rate([asked([0, 1]), asked([0, 1])])).value).toBe(-20);
});

test("a level's probability is weighed by its correction", async () => {
  const levels = [{ ...GOOD_OR_BAD[0], weight: 3 }, GOOD_OR_BAD[1]];
  expect((await rate([asked([0.25, 0.75], { levels })])).value).toBe(-3);
});

test("the label with the most probability in all is reported, and the notes follow its likeliest level", async () => {
  const levels = [
    { name: "heard", meaning: "Heard.", label: "confirms", value: 5 },
    { name: "pushed", meaning: "Pushed.", label: "conflicts", value: -5 },
    { name: "attacked", meaning: "Attacked.", label: "conflicts", value: -15 },
  ];
  const rating = await rate([asked([0.4, 0.25, 0.35], { levels, reportAs: "strategy" })]);
  expect(rating.labels).toEqual({ strategy: "conflicts" });
  expect((await rating.allNotes()).why).toBe("Line.\n\nVerdict: Attacked.");
});

test("an estimate is the start, and spares the questions that it answers or makes needless", async () => {
  const sore = [{ name: "none", meaning: "None.", value: 0 }, GOOD_OR_BAD[1]];
  const questions = [asked([0, 1], { reportAs: "feel" }), asked([0, 1], { levels: sore, when: "negative" })];
  const from = (value) => rate(questions, { value, finding: "Known.", labels: { feel: "good" } });
  expect(await from(3.4)).toMatchObject({ value: 3, labels: { feel: "good" } });
  expect(reader.probabilities).not.toHaveBeenCalled();
  expect((await from(-2)).value).toBe(-18);
});

test("notes on a reply go on from the chat in which it was spoken", async () => {
  const prompt = { system: "Be Ada.", messages: [{ role: "user", content: "Well?" }] };
  const { why } = await (await rate([])).allNotes({ prompt, said: "No." });
  expect(why).toMatch(/^Well\?\|No\.\|/);
});
