import { expect, test } from "vitest";
import { call, fake, modelWith } from "../../../e2e/fake-model/adapter-fixture.ts";
import { measureCoding } from "./coding.ts";

const said = (behaviour, code, mark = "") => ({
  role: "therapist",
  behaviour,
  content: `${mark} [[pick=${code}]]`,
});
const measure = (turns, options = {}) =>
  measureCoding([{ turns }], { model: modelWith(), call, sample: 100, ...options });

test("macro-F1 is the plain mean of each behaviour's F1, over labelled therapist turns only", async () => {
  const { behaviour_macro_f1: f1 } = await measure([
    said("question", "open"),
    { role: "client", content: "Yes." },
    said("question", "closed"),
    said("reflection", "open"),
    said("reflection", "reflection"),
    said("other", "affirmation"),
    said(null, "advice"),
  ]);
  expect(f1.value).toBeCloseTo((4 / 5 + 2 / 3 + 1) / 3);
  expect(f1.n).toBe(5);
  expect(f1.low).toBeLessThan(f1.value);
  expect(f1.high).toBe(1);
});

test("a seed fixes the sample", async () => {
  const turns = Array.from({ length: 40 }, (_, index) => said("question", "open", index));
  async function drawn(seed) {
    fake.reset();
    await measure(turns, { sample: 4, seed });
    return fake.requests.map(({ request }) => request.messages.at(-1).content).sort();
  }
  const first = await drawn(1);
  expect(first).toHaveLength(4);
  expect(await drawn(1)).toEqual(first);
  expect(await drawn(2)).not.toEqual(first);
});

test("transcripts without labels are refused", async () => {
  await expect(measure([said(null, "open")])).rejects.toThrow("No therapist turn has a behaviour label");
});
