import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planWith, script } from "../../../e2e/lab-fixture.ts";
import { markedCase } from "../../../e2e/marked-case.ts";
import { dataPath } from "../../paths.ts";
import { cellAt, sizeOf } from "./plan.ts";
import { readPlanFile } from "./plan-file.ts";

const PLAN = {
  cases: ["dana"],
  client: "cars",
  presets: ["easy"],
  therapists: ["skilled"],
  repeats: 2,
  turns: 4,
};

function saved(name, content) {
  writeFileSync(
    dataPath(name),
    content.constructor === Object || Array.isArray(content) ? JSON.stringify(content) : content,
  );
  return dataPath(name);
}
const read = (changes) => readPlanFile(saved("plan.json", { ...PLAN, ...changes }));

test.each([
  [{ cases: ["nobody"] }, '"nobody" is neither a case\'s id nor a file'],
  [{ cases: [] }, "cases: Choose at least one."],
  [{ cases: ["dana", "dana"] }, 'cases: "dana" is there twice.'],
  [{ client: "eliza" }, "client:"],
  [{ presets: ["brutal"] }, 'presets: "brutal" is unknown. Choose from easy, normal, hard, custom.'],
  [{ presets: ["easy", "Easy"] }, 'presets: "easy" is there twice.'],
  [
    { presets: [{ name: "A", settings: { termination_threshold: 60 } }] },
    "termination_threshold: must be below",
  ],
  [{ presets: [{ name: "A", settings: { rapport_interval: 2 } }] }, "rapport_interval"],
  [{ therapists: ["../skilled"] }, '"../skilled" is unknown. Choose from skilled, advice-giver'],
  [{ therapists: [{ script: "absent.txt" }] }, "there is no such file"],
  [{ therapists: [{ session: "absent" }] }, "There is no such session"],
  [{ therapists: "skilled" }, "therapists: Give a list."],
  [{ repeats: 0 }, "repeats: Give a whole number from 1 to 5,000."],
  [{ turns: 2.5 }, "turns: Give a whole number"],
  [{ turns: "4" }, "turns: Give a whole number from 1 to 100, without quotation marks."],
  [{ theme: 9 }, "Dana has no such theme"],
  [{ repeat: 3 }, '"repeat"'],
  [{ presets: ["easy", "hard"], repeats: 2501 }, "This plan has 5,002 sessions, and the limit is 5,000."],
  [{ cases: [{ id: "x", case: { ...markedCase(), resistance: undefined } }] }, "Mark lacks what CARS needs"],
])("a plan with %j is refused with its cause", (changes, cause) => {
  expect(() => read(changes)).toThrow(cause);
});

test("files are found beside the plan, and every client in one counts", () => {
  saved("pair.json", [markedCase(), { ...markedCase(), name: "Second" }]);
  saved("edgy.json", { name: "Edgy", engine: "cars", settings: { initial_emotion_state: 20 } });
  saved("lines.txt", "Hello\r\n\r\nGo on\r\n");
  const files = { cases: ["pair.json"], presets: ["edgy.json"], therapists: [{ script: "lines.txt" }] };
  expect(read(files)).toMatchObject({
    cases: [{ case: { name: "Mark" } }, { case: { name: "Second" } }],
    presets: [{ name: "Edgy", settings: { initial_emotion_state: 20, termination_threshold: 10 } }],
    therapists: [script("lines", "Hello", "Go on")],
  });
  expect(sizeOf(read({ ...files, repeats: 2500 }))).toBe(5000);
  expect(() => read({ ...files, repeats: 2501 })).toThrow("5,002 sessions");
  expect(() => read({ ...files, client: "mindVoyager" })).toThrow("edgy.json is for cars");
});

test("a record, YAML and UTF-16 are all read as the same plan", () => {
  const plan = read({});
  const yaml =
    "cases: [dana]\r\nclient: cars\r\npresets: [Easy]\r\ntherapists: [skilled]\r\nrepeats: 2\r\nturns: 4\r\n";
  expect(readPlanFile(saved("record.json", { ...plan, ran: { model: "any" } }))).toEqual(plan);
  expect(readPlanFile(saved("plan.yaml", Buffer.from(`\uFEFF${yaml}`, "utf16le")))).toEqual(plan);
});

test("positions cover every cell once, and fill the groups evenly", () => {
  const size = fc.integer({ min: 1, max: 4 });
  const plan = planWith();
  fc.assert(
    fc.property(size, size, size, size, (cases, presets, therapists, repeats) => {
      const sized = {
        ...plan,
        cases: Array(cases),
        presets: Array(presets),
        therapists: Array(therapists),
        repeats,
      };
      const cells = Array.from({ length: sizeOf(sized) }, (_, position) => cellAt(sized, position));
      const groups = cells
        .slice(0, presets * therapists)
        .map(({ preset, therapist }) => `${preset} ${therapist}`);
      expect(new Set(cells.map((cell) => JSON.stringify(cell))).size).toBe(
        cases * presets * therapists * repeats,
      );
      expect(new Set(groups).size).toBe(groups.length);
      expect(cells.at(-1)).toEqual({
        case: cases - 1,
        preset: presets - 1,
        therapist: therapists - 1,
        repeat: repeats,
      });
    }),
  );
});
