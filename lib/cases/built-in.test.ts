import { describe, expect, test } from "vitest";
import { packagePath } from "../paths.ts";
import { builtInCases } from "./built-in.ts";
import { readCaseFile } from "./case-file.ts";
import { draftOf } from "./draft.ts";
import { repeatsLockedText, wordRuns } from "./locked-text.ts";

const cases = builtInCases();
const english = cases.filter((entry) => entry.case.lang === "en");

const COMMON_WORDS = new Set(
  `a an the and or but if so that this it is was be been am are i i'm me my he she his her him you they them to of in on
  at for with as by about after has have had not no do will what when who how one up`.split(/\s+/),
);

const strings = (value) =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(strings);

/** Runs of three words of which two carry meaning, or of four Chinese characters. */
function phrases(value, lang) {
  return strings(value)
    .flatMap((text) => wordRuns(text, lang, 3))
    .filter((run) => run.filter((word) => !COMMON_WORDS.has(word)).length >= 2)
    .map((run) => run.join(" "));
}

const wordCount = (text, lang) =>
  [...new Intl.Segmenter(lang, { granularity: "word" }).segment(text)].filter((part) => part.isWordLike)
    .length;

function givenAway({ card, voice, diagram, experiences, lang }) {
  const locked = new Set(phrases([diagram, experiences.slice(1)], lang));
  return phrases([card, voice], lang).filter((phrase) => locked.has(phrase));
}

test("the library has twelve problems in English and one case in Chinese", () => {
  expect(new Set(english.map((entry) => entry.case.card.problem)).size).toBe(12);
  expect(cases.map((entry) => entry.case.lang).sort()).toEqual([...Array(12).fill("en"), "zh"]);
});

test("an English case's id is its client's name", () => {
  expect(english.map(({ id }) => id)).toEqual(english.map((entry) => entry.case.name.toLowerCase()));
});

test("a case that speaks of suicide carries a content note that says so", () => {
  const atRisk = english.filter((entry) => /suicid/i.test(JSON.stringify(entry.case.resistance)));
  expect(atRisk.map((entry) => entry.case.card.contentNote)).toEqual([expect.stringContaining("suicide")]);
});

test("Gordon says yes to thoughts of suicide, and no to a plan, means and attempts", () => {
  const { thoughts, plan, means, attempts } = cases.find(({ id }) => id === "gordon").case.chart.risk;
  expect(thoughts).toMatch(/^Yes\. Most nights/);
  for (const answer of [plan, means, attempts]) expect(answer).toMatch(/^No\./);
});

const [sampleClient] = readCaseFile(packagePath("data", "samples", "client.yaml"));

describe.each([...cases, { id: "the sample client", case: sampleClient }])(
  "the chart of $id",
  ({ case: client }) => {
    const { chart, lang } = client;

    test("is whole, short and in the second person", () => {
      // A draft has every field, so it differs from a chart that lacks one.
      expect(chart).toEqual(draftOf(client).chart);
      expect(wordCount(strings(chart).join(" "), lang)).toBeLessThan(110);
      for (const fact of strings(chart)) {
        expect(wordCount(fact, lang), fact).toBeGreaterThanOrEqual(4);
        expect(wordCount(fact, lang), fact).toBeLessThanOrEqual(16);
        expect(fact).toMatch(/\byour?\b|你/i);
      }
    });

    test("answers each question on risk with yes or no, then a sentence", () => {
      const { protective: _, ...answers } = chart.risk;
      for (const answer of strings(answers)) {
        expect(answer).toMatch(lang === "zh" ? /^没?有。.+。$/ : /^(Yes|No)\. .+\.$/);
      }
    });

    test("has a content note if it says yes to one", () => {
      const atRisk = strings(chart.risk).some((answer) => /^(Yes\.|有。)/.test(answer));
      expect(/suicide|self-harm|自杀|自伤/.test(client.card.contentNote ?? "")).toBe(atRisk);
    });

    test("shares no run of four words with the diagram or the experiences", () => {
      expect(strings(chart).filter((fact) => repeatsLockedText(fact, client))).toEqual([]);
      expect(repeatsLockedText(client.experiences[0].situation, client)).toBe(true);
    });
  },
);

describe.each(cases)("$id", ({ id, case: client }) => {
  test("has enough for both engines", () => {
    expect(client.experiences.length).toBeGreaterThanOrEqual(5);
    expect(client.resistance.themes.length).toBeGreaterThanOrEqual(2);
    for (const { resistanceTriggers } of client.resistance.themes) {
      expect([2, 3]).toContain(new Set(resistanceTriggers).size);
      expect(resistanceTriggers.filter((trigger) => trigger.split(" ").length > 12)).toEqual([]);
    }
  });

  test("has a full card that says who wrote it, and a voice", () => {
    expect(Object.keys(client.card)).toEqual(
      expect.arrayContaining(["introduction", "referral", "problem", "difficulty"]),
    );
    expect(client.card.learningGoals).not.toEqual([]);
    expect(client.card.provenance).toMatch(
      /Model-written and not clinically reviewed|由模型撰写，未经临床审核/,
    );
    expect(client.voice).toBeDefined();
  });

  test("shares no phrase of its locked text with its card or voice", () => {
    expect(givenAway(client)).toEqual([]);
    const careless = { ...client, card: { referral: client.experiences.at(-1).situation } };
    expect(givenAway(careless)).not.toEqual([]);
  });

  test("can be imported as it is", () => {
    expect(readCaseFile(packagePath("data", "cases", `${id}.yaml`))).toEqual([client]);
  });
});
