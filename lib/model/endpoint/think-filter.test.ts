import fc from "fast-check";
import { expect, it } from "vitest";
import { ThinkFilter } from "./think-filter.ts";

const cuts = fc.array(fc.nat(12));
// Words full of near misses, none of which can join up into a tag.
const words = fc
  .array(fc.constantFrom("I ", "<", "</", "<thin ", "[THIN ", "3 > 2", "\n", "想", "😟"))
  .map((parts) => parts.join(""));
const tags = fc.constantFrom(["<think>", "</think>"], ["<thought>", "</thought>"], ["[THINK]", "[/THINK]"]);

function filtered(text, lengths, wary = false) {
  const filter = new ThinkFilter(wary);
  let [shown, at] = ["", 0];
  for (const length of [...lengths, text.length]) {
    shown += filter.push(text.slice(at, at + length));
    at += length;
  }
  return { shown: shown + filter.end(), text: filter.text, startedThinking: filter.startedThinking };
}

it("shows the speech and none of the thinking, however the chunks break", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(words, tags, words)),
      words,
      cuts,
      fc.boolean(),
      (parts, last, lengths, wary) => {
        const stream = parts
          .map(([speech, [open, close], thought]) => speech + open + thought + close)
          .join("");
        const speech = (parts.map(([spoken]) => spoken).join("") + last).trimStart();
        expect(filtered(stream + last, lengths, wary)).toEqual({
          shown: speech,
          text: speech,
          startedThinking: false,
        });
      },
    ),
  );
});

it("drops all before a tag that was never opened, and once wary never shows it", () => {
  fc.assert(
    fc.property(words, words, cuts, (thought, speech, lengths) => {
      const stream = `${thought}</think>${speech}`;
      expect(filtered(stream, lengths)).toMatchObject({ text: speech.trimStart(), startedThinking: true });
      expect(filtered(stream, lengths, true).shown).toBe(speech.trimStart());
    }),
  );
});

it("shows nothing of a thought that never ends", () => {
  expect(filtered("<think>First I will</thi", [3]).shown).toBe("");
});

it("leaves a tag that JSON quotes", () => {
  const json = '{"quote":"you typed </think> and <think>"}';
  expect(filtered(`<think>Hm</think>${json}`, [9, 20]).shown).toBe(json);
});

it("holds back only what may be the start of a tag", () => {
  expect(new ThinkFilter().push("Well, <th")).toBe("Well, ");
});
