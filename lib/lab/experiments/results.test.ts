import { expect, test } from "vitest";
import { planWith } from "../../../e2e/lab-fixture.ts";
import { PROBES } from "../metrics/probes.ts";
import { resultsOf } from "./results.ts";

const plan = planWith({ client: "cars", presets: ["easy", "hard"], repeats: 6 });
const run = (position, emotion) => ({
  position,
  tokens: 100,
  milliseconds: 2000,
  measures: {
    values: { final_emotion: emotion, walk_out_rate: 0, turns: 1 },
    curves: { emotion_path: [50, emotion] },
  },
});
const runsOf = (easy, hard) => [
  ...easy.map((emotion, index) => run(2 * index, emotion)),
  ...hard.map((emotion, index) => run(2 * index + 1, emotion)),
];

test("groups differ when the interval of a headline's difference leaves out zero", () => {
  const { groups, presetComparisons } = resultsOf(plan, runsOf([12, 45, 50, 38, 61, 47], [70, 64, 81]));
  expect(groups[0].curves.emotion_path[1]).toMatchObject({ turn: 1, n: 6, low: expect.closeTo(24.7648, 3) });
  expect(presetComparisons).toEqual([
    {
      verdict: "differ",
      sentence: "With the Plain therapist, “Easy” and “Hard” differ.",
      evidence: [
        "Emotion at the end: 42.2 against 71.7, a clear gap (difference -49.5 to -9.5, n = 6 and 3).",
        expect.stringContaining("Walked out: 0% against 0%, no clear gap"),
      ],
    },
  ]);
});

test.each([
  ["unclear", [40, 50, 60], [45, 55, 70]],
  ["unclear", [50, 50, 50], [50, 50, 50]],
  ["too-few", [90, 90], [10, 10]],
])("the verdict is %s for %j and %j", (verdict, easy, hard) => {
  expect(resultsOf(plan, runsOf(easy, hard)).presetComparisons[0].verdict).toBe(verdict);
});

test("a failed session is counted, and is in no figure", () => {
  const failed = { position: 4, tokens: 9000, measures: null, failure: { message: "It broke." } };
  const [easy, hard] = resultsOf(plan, [...runsOf([40, 60], []), failed]).groups;
  expect(easy).toMatchObject({ sessions: 2, failed: 1, failures: ["It broke."] });
  expect(easy.figures).toMatchObject({
    final_emotion: { value: 50, n: 2 },
    tokens: { value: 100, n: 2 },
    walk_out_turn: { value: null, n: 0, note: "No client walked out." },
  });
  expect(hard.figures.final_emotion).toMatchObject({ value: null, note: "No session has finished." });
});

test("an engine without a probe reports the common metrics", ({ onTestFinished }) => {
  const { cars } = PROBES;
  delete PROBES.cars;
  onTestFinished(() => void Object.assign(PROBES, { cars }));
  const { groups, presetComparisons } = resultsOf(plan, runsOf([1, 2, 3], [4, 5, 6]));
  expect(Object.keys(groups[0].figures)).toEqual([
    "turns",
    "misfit_lines",
    "harmful_lines",
    "tokens",
    "seconds",
  ]);
  expect(presetComparisons).toEqual([]);
});
