import fc from "fast-check";
import { expect, test } from "vitest";
import { readCases } from "../case-file.ts";
import { jsonBytes, patientPsiRow } from "../sample-files.ts";

const read = (...rows) => readCases(jsonBytes(rows.map((row) => ({ ...patientPsiRow, ...row }))));

test("a client's rows give one experience each, in the order of their ids", () => {
  const [client] = read({ id: "1-10", situation: "Tenth." }, { id: "1-2", situation: "Second." });
  const reaction = "Automatic thoughts: Why start? Emotions: sad, wary. Behavior: Looked at her phone.";
  expect(client.experiences).toEqual([
    { situation: "Second.", reaction },
    { situation: "Tenth.", reaction },
  ]);
});

test("a client is a name together with the id's prefix", () => {
  const clients = read({ id: "1-1" }, { id: "11-1" }, { id: "1-2" }, { id: "1-3", name: "Bo" });
  expect(clients.map(({ name, experiences }) => [name, experiences.length])).toEqual([
    ["Ida", 2],
    ["Bo", 1],
    ["Ida", 1],
  ]);
});

test("beliefs are merged over rows, families and suffixes, each once", () => {
  const [{ diagram }] = read(
    { helpless_belief_current: "I am stuck." },
    { id: "1-2", history: null, worthless_belief: ["I am bad."], coping_strategies: "Leaves first." },
  );
  expect(diagram).toEqual({
    relevantHistory: "Ida changed schools every year.",
    coreBeliefs: ["I am stuck.", "I am an outsider.", "I am forgettable.", "I am bad."],
    intermediateBeliefs: ["If I settle in, I will be moved on."],
    copingStrategies: ["Keeps her boxes packed.", "Leaves first."],
  });
});

test("intermediate beliefs packed into one text are told apart", () => {
  const [{ diagram }] = read({
    intermediate_belief: "Travel light.\r\n[when low]\n(1) Nothing lasts. (2) Why try?",
    intermediate_belief_depression: "Nobody would notice.",
  });
  expect(diagram.intermediateBeliefs).toEqual([
    "Travel light.",
    "[when low] Nothing lasts.",
    "[when low] Why try?",
    "During depression: Nobody would notice.",
  ]);
});

test("a reaction is labelled in the row's language, and leaves out what the row lacks", () => {
  const [client] = read({ lang: "zh", auto_thought: "何必呢？", emotion: ["难过", "不安"], behavior: "" });
  expect(client.experiences[0].reaction).toBe("自动思维：何必呢？ 情绪：难过、不安。");
});

test.each([
  ["[1].situation", [{}, { id: "1-2", situation: "" }]],
  ["[1].history", [{}, { id: "2-1", history: undefined }]],
  ["[0].helpless_belief", [{ unlovable_belief: [] }]],
  ["[0].auto_thought", [{ id: "1-2", auto_thought: "", emotion: [], behavior: null }, {}]],
  ["[50].id", Array.from({ length: 51 }, (_, index) => ({ id: `1-${index}` }))],
])("a fault in the merged client is traced to %s", (field, rows) => {
  expect(() => read(...rows)).toThrow(expect.objectContaining({ field }));
});

test("the order of rows makes no difference", () => {
  const rows = Array.from({ length: 36 }, (_, index) => ({
    id: `${index % 3}-${index}`,
    name: index % 2 ? "Ida" : "Bo",
    situation: `Situation ${index}.`,
    helpless_belief: [`Belief ${index % 5}.`],
  }));
  const expected = read(...rows);
  expect(expected).toHaveLength(6);
  fc.assert(
    fc.property(fc.shuffledSubarray(rows, { minLength: rows.length }), (shuffled) => {
      expect(read(...shuffled)).toEqual(expected);
    }),
    { seed: 6, numRuns: 30 },
  );
});
