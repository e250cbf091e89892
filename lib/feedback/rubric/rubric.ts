import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import { mannerSchema, taskSchema } from "../findings.ts";
import { RUBRIC_ITEMS } from "./items.ts";

const itemSchema = z.strictObject({
  title: z.string(),
  /** What the item asks of a therapist, in one sentence. */
  asks: z.string(),
  /** What a score of 0, 2, 4 and 6 looks like. An odd score lies between two of them. */
  anchors: z.tuple([z.string(), z.string(), z.string(), z.string()]),
  /** The manners and tasks of the lines that bear on the item, most telling first. With none, only a whole reading can score it. */
  lines: z.array(z.union([mannerSchema, taskSchema])).default([]),
});

const read = dataFiles(z.record(z.enum(RUBRIC_ITEMS), itemSchema));

/** The eleven CTRS-aligned items, in order. */
export function rubricItems() {
  const items = read("rubrics/ctrs-aligned.yaml");
  return RUBRIC_ITEMS.map((id) => ({ id, ...items[id] }));
}

export type RubricItem = ReturnType<typeof rubricItems>[number];
