import { sum } from "simple-statistics";
import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import { type Fit, type Kind, LEVELS, type Reading } from "./levels.ts";

const worthSchema = z.strictObject({
  depth: z.number(),
  trust: z.number(),
  emotion: z.number(),
  skill: z.number(),
});

export type Measure = keyof z.infer<typeof worthSchema>;

const read = dataFiles(
  z.strictObject({
    kinds: z.record(z.enum(LEVELS.kind), worthSchema),
    ceilings: z.partialRecord(z.enum(LEVELS.fit), worthSchema),
    harm: worthSchema,
  }),
);

/** What a line is worth on one measure: that of its kind, held down by a poor fit, and averaged over the odds. */
export function worthOf({ harm, odds }: Reading, measure: Measure): number {
  const table = read("scales/worth.yaml");
  if (harm !== "none") return table.harm[measure];
  const outcomes = Object.entries(odds.kind).flatMap(([kind, kindOdds]) =>
    Object.entries(odds.fit).map(([fit, fitOdds]) => ({
      weight: kindOdds * fitOdds,
      worth: Math.min(table.kinds[kind as Kind][measure], table.ceilings[fit as Fit]?.[measure] ?? Infinity),
    })),
  );
  return sum(outcomes.map(({ weight, worth }) => weight * worth)) / sum(outcomes.map(({ weight }) => weight));
}
