import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import { RUBRIC_ITEMS } from "./items.ts";

const itemSchema = z.strictObject({
  title: z.string(),
  /** What the item asks of a therapist, in one sentence. */
  asks: z.string(),
  /** What a score of 0, 2, 4 and 6 looks like. An odd score lies between two of them. */
  anchors: z.tuple([z.string(), z.string(), z.string(), z.string()]),
  /** The lines that bear on the item, each by its harm, or else its poor fit, or else its kind. */
  lines: z.array(z.string()),
});

const read = dataFiles(z.record(z.enum(RUBRIC_ITEMS), itemSchema));

/** The eleven CTRS-aligned items, in order. */
export function rubricItems() {
  const items = read("rubrics/ctrs-aligned.yaml");
  return RUBRIC_ITEMS.map((id) => ({ id, ...items[id] }));
}

export type RubricItem = ReturnType<typeof rubricItems>[number];
