import fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { readJson, readJsonSoFar } from "./json-answer.ts";

const early = z.object({ thought: z.string(), rating: z.int().min(-20).max(20) });
const text = fc.string({
  unit: fc.constantFrom('"', "\\", "{", "}", ",", ":", " ", "\n", "a", "7", "想", "😟"),
});

it("reads the right fields as soon as the rating is closed, and never sooner, wherever the text breaks", () => {
  const answers = fc.record({ thought: text, rating: fc.integer({ min: -20, max: 20 }), late: text });
  fc.assert(
    fc.property(
      answers,
      fc.nat(2),
      fc.constantFrom("", "```json\n"),
      ({ thought, rating, late }, indent, fence) => {
        const whole = fence + JSON.stringify({ thought, rating, late }, null, indent);
        const closed = whole.lastIndexOf(",", whole.lastIndexOf('"late"'));
        for (let length = 0; length <= whole.length; length++) {
          const expected = length > closed ? { thought, rating } : undefined;
          expect(readJsonSoFar(whole.slice(0, length), early)).toEqual(expected);
        }
      },
    ),
  );
});

it("makes no rating out of noise, and does not throw on it", () => {
  const noise = fc.array(fc.constantFrom("{", "}", "[", "]", '"', "\\", ":", ",", "-", "e", "1", '"rating"'));
  fc.assert(fc.property(noise, (parts) => readJsonSoFar(`{${parts.join("")}`, early) === undefined));
});

it("does not read early what may be a draft", () => {
  expect(readJsonSoFar('Perhaps {"thought":"no","rating":1}', early)).toBeUndefined();
});

it.each([
  '{"thought":"no","rating":21}',
  '{"thought":"no","rating":1.5}',
  '{"thought":"no","rating":1',
  "Four.",
])("refuses %s", (answer) => {
  expect(() => readJson(answer, early)).toThrow(expect.objectContaining({ code: "model_invalid" }));
});
