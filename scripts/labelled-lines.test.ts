import { expect, test } from "vitest";
import { textsIn } from "../e2e/marked-case.ts";
import { LEVELS } from "../lib/engines/reading/levels.ts";
import { probes } from "../lib/lab/eval/probes.ts";
import { labelledLines } from "./labelled-lines.ts";

const lines = labelledLines();

test("every level of every question has lines to learn from", () => {
  const few = Object.entries(LEVELS).flatMap(([question, levels]) =>
    levels.filter((level) => lines.filter(({ labels }) => labels[question] === level).length < 4),
  );
  expect(few).toEqual([]);
});

test("no held-out probe of more than a stock phrase is among them", () => {
  const known = new Set(lines.map(({ line }) => line.toLowerCase()));
  const long = textsIn(probes("held-out")).filter((text) => text.split(" ").length > 12);
  expect(long.filter((text) => known.has(text.toLowerCase()))).toEqual([]);
});
