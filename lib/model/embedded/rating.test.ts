import { expect, test } from "vitest";
import { scaleSchema } from "../scale.ts";
import { nameProbabilities } from "./rating.ts";

const tokenize = (text) => [...text].map((letter) => letter.charCodeAt(0));

/** A model with one token to a letter, whose odds for the next letter depend on how its prompt ends. */
function readerWith(odds) {
  const runtime = {
    model: { tokenize },
    render: ({ system, messages }) =>
      tokenize(`${system}${messages.map(({ content }) => content).join("")}>`),
  };
  async function probabilities({ tokens }) {
    const prompt = String.fromCharCode(...tokens);
    const [, next] = Object.entries(odds).find(([ending]) => prompt.endsWith(ending));
    return new Map(Object.entries(next).map(([letter, probability]) => [letter.charCodeAt(0), probability]));
  }
  return { runtime, probabilities };
}

test("names that begin alike are followed until they differ, and a capital counts too", async () => {
  const reader = readerWith({
    "x>": { n: 0.5, y: 0.25, Y: 0.25 },
    ">n": { o: 1 },
    ">no": { "\n": 0.2, n: 0.8 },
  });
  const levels = ["yes", "no", "none"].map((name) => ({ name, meaning: name, examples: [name] }));
  const scale = scaleSchema.parse({ task: "Rate.", min: 0, max: 1, questions: [{ ask: "Which?", levels }] });
  expect(await nameProbabilities(reader, { scale, subject: "x" }, scale.questions[0])).toEqual([
    0.5, 0.1, 0.4,
  ]);
});
