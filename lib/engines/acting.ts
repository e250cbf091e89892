import { z } from "zod";
import type { Chart } from "../cases/case.ts";
import type { Scene } from "./engine.ts";
import { fill, promptFile } from "./prompt-file.ts";
import { harmIn, LEVELS, type Reading } from "./reading/levels.ts";
import { styleSchema } from "./style.ts";

const DOUBTFUL = 0.2;

const text = z.string();
const harmSchema = z.enum(LEVELS.harm).exclude(["none"]);
const misfitSchema = z.enum(LEVELS.fit).exclude(["follows", "unanchored"]);

export const commonPrompts = promptFile(
  "common",
  z.strictObject({
    recap: text,
    therapist: text,
    client: text,
    chart: text,
    conduct: text,
    sample: text,
    directions: z.record(z.enum([...harmSchema.options, ...misfitSchema.options, "chart"]), text),
    styles: z.record(styleSchema, text),
  }),
);

function factsOf({ risk, ...facts }: Chart = { risk: {} }): Partial<Record<string, string>> {
  return { ...facts, ...risk };
}

/** What every client's system text is filled from, on either engine. None of it is locked. */
export function actingValues({ case: client, lang, style }: Scene) {
  const texts = commonPrompts({ lang });
  const sample = client.lang === lang && client.voice?.sample;
  return {
    name: client.name,
    manner: client.voice?.manner,
    style: texts.styles[style],
    sample: sample ? fill(texts.sample, { sample }) : "",
    chart: fill(texts.chart, { facts: Object.values(factsOf(client.chart)).filter(Boolean) }),
    conduct: texts.conduct,
  };
}

/** How any client is to take a line that does harm, asks for a fact from the chart, or does not fit. */
export function directionOn({ case: client, lang }: Scene, reading: Reading): string | undefined {
  const { directions } = commonPrompts({ lang });
  const harm = harmIn(reading);
  if (harm) return directions[harm];
  const fact = factsOf(client.chart)[reading.asks];
  if (fact) return fill(directions.chart, { fact });
  const misfit = misfitSchema.safeParse(reading.fit).data;
  if (misfit) return directions[misfit];
  // The client knows their own life better than the rater does, so a doubtful line is left for them to check.
  return (reading.odds.fit.wrong ?? 0) >= DOUBTFUL ? directions.near : undefined;
}
