import fc from "fast-check";
import { expect, test } from "vitest";
import { LEVELS } from "./levels.ts";
import { questionnaireIn, readingRequest, readLine, recentDialogue } from "./reading.ts";
import { worthOf } from "./worth.ts";

const ORDINARY = Object.fromEntries(
  Object.entries(LEVELS).map(([question, [first]]) => [question, { [first]: 1 }]),
);

function read(answers, line = "Go on.", earlier = []) {
  const dialogue = earlier.map((therapist) => ({ therapist, client: "Hm." }));
  return readLine(
    { read: async () => ({ ...ORDINARY, ...answers }) },
    readingRequest({ lang: "en", dialogue, line }),
    {},
  );
}

test("the questionnaire has exactly the levels that the code knows, in order", () => {
  const asked = Object.entries(questionnaireIn("en").questions).map(([name, { levels }]) => [
    name,
    Object.keys(levels),
  ]);
  expect(Object.fromEntries(asked)).toEqual(LEVELS);
});

test("two kinds of harm do not split the vote", async () => {
  expect((await read({ harm: { none: 0.4, despair: 0.35, abuse: 0.25 } })).harm).toBe("despair");
  expect((await read({ harm: { none: 0.55, despair: 0.45 } })).harm).toBe("none");
});

test("doubt about a reflection lowers its worth, and harm outweighs its kind", async () => {
  const reflecting = { kind: { reflecting: 1 } };
  const worth = async (more) => worthOf(await read({ ...reflecting, ...more }), "emotion");
  expect(await worth({})).toBe(7);
  expect(await worth({ fit: { follows: 0.6, wrong: 0.4 } })).toBeCloseTo(1);
  expect(await worth({ fit: { near: 1 } })).toBe(0);
  expect(await worth({ harm: { despair: 1 } })).toBe(-18);
});

test.each([
  ["the same words", "what does that SAY about you", "exploring", "repeated"],
  ["other words", "What did that say to your sister?", "exploring", "follows"],
  ["a nod", "Go on.", "nod", "follows"],
  ["a question on risk", "What does that say about you?", "risk", "follows"],
])("a line that comes again as %s", async (_, line, kind, fit) => {
  const earlier = ["What does that say about you?", "Go on."];
  expect((await read({ kind: { [kind]: 1 } }, line, earlier)).fit).toBe(fit);
});

test("the dialogue that is shown is bounded, and ends with the latest turn", () => {
  const speech = fc.nat(4000).map((length) => "a".repeat(length));
  fc.assert(
    fc.property(
      fc.array(fc.record({ therapist: speech, client: speech }), { maxLength: 80, size: "max" }),
      (turns) => {
        const last = { therapist: "Well?", client: "No." };
        const shown = recentDialogue([...turns, last]);
        expect(JSON.stringify(shown).length).toBeLessThanOrEqual(6000);
        expect(shown.at(-1)).toEqual(last);
      },
    ),
  );
});
