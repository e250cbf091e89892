import { expect, test } from "vitest";
import { builtInCases } from "./built-in.ts";
import { readCases } from "./case-file.ts";
import { BLANKS, checkDraft, draftOf } from "./draft.ts";
import { carsFile, jsonBytes, mindVoyagerFile } from "./sample-files.ts";

const [guarded, resistant] = readCases(jsonBytes([mindVoyagerFile, carsFile]));

test("a case goes through the editor unchanged", () => {
  for (const client of [guarded, resistant, ...builtInCases().map((entry) => entry.case)]) {
    expect(checkDraft(draftOf(client))).toEqual({ case: client, faults: {} });
  }
});

test("a blank draft has a gap at each field that a case needs", () => {
  const { case: client, faults } = checkDraft(draftOf({}));
  expect(client).toBeUndefined();
  expect(Object.keys(faults)).toEqual([
    "name",
    "diagram.relevantHistory",
    "diagram.coreBeliefs",
    "diagram.intermediateBeliefs",
    "diagram.copingStrategies",
    "experiences",
  ]);
  expect(Object.values(faults).every(({ gap }) => gap)).toBe(true);
});

test("blank lines and an untouched resistant half are left out", () => {
  const draft = draftOf(guarded);
  draft.diagram.coreBeliefs.unshift("", " ");
  draft.resistance.themes.push(BLANKS.theme);
  expect(checkDraft(draft).case).toEqual(guarded);
});

test("each fault stands at the box that shows it", () => {
  const draft = draftOf(guarded);
  draft.diagram.coreBeliefs.push("", "x".repeat(4001));
  draft.experiences.push({ situation: "A call.", reaction: " " });
  draft.voice.manner = "Quiet.";
  expect(checkDraft(draft).faults).toEqual({
    "diagram.coreBeliefs": { message: "Keep to 4,000 characters.", gap: false },
    "experiences[1].reaction": { message: "Fill this in.", gap: true },
    "voice.sample": { message: "Fill this in.", gap: true },
  });
});

test("a chart may be partly filled in, and one that is emptied is left out", () => {
  const draft = draftOf({ ...guarded, chart: { risk: { plan: "No. You have no plan." } } });
  expect(checkDraft(draft).case.chart).toEqual({ risk: { plan: "No. You have no plan." } });
  draft.chart.risk.plan = "x".repeat(4001);
  expect(Object.keys(checkDraft(draft).faults)).toEqual(["chart.risk.plan"]);
  draft.chart.risk.plan = " ";
  expect(checkDraft(draft).case).toStrictEqual(guarded);
});
