"use server";

import { z } from "zod";
import { MAX_FILE_BYTES } from "@/lib/cases/case-file.ts";
import {
  type Commission,
  fromCarsInput,
  fromParagraph,
  readCommissions,
} from "@/lib/cases/generator/brief.ts";
import { startCommissions } from "@/lib/cases/generator/jobs.ts";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { currentRoles } from "@/lib/model/current.ts";
import { decodeText, requireSize } from "@/lib/text-file.ts";
import { staffAction } from "../staff.ts";

/** Fifty lines at their longest. The generator holds each line to its own limit, and names it. */
const typed = z.string().max(200_000, "This is too long.");

async function start(commissions: Commission[], viewer: Viewer) {
  const ids = startCommissions(commissions, (await currentRoles()).speaker, viewer.id);
  return { href: ids.length === 1 ? `/cases/${ids[0]}` : "/cases?shelf=drafts" };
}

export const generateFromParagraphAction = staffAction(
  z.object({ description: typed }),
  ({ description }, viewer) => start([fromParagraph(description)], viewer),
);

const lines = typed.transform((text) => text.split(/\r?\n/));

/** The form's fields are named by their paths in a file of this input, so that a fault finds its field. */
const carsFormSchema = z.object({
  "main_ccd.name": typed,
  "main_ccd.relevant_history": typed,
  "main_ccd.core_beliefs": lines,
  "main_ccd.intermediate_beliefs": lines,
  "main_ccd.coping_strategies": lines,
  mesc_sentences: lines,
  dialogue_excerpt: lines,
});

export const generateFromDiagramAction = staffAction(
  carsFormSchema,
  ({ mesc_sentences, dialogue_excerpt, ...fields }, viewer) => {
    const diagram = Object.entries(fields).map(([path, value]) => [path.replace("main_ccd.", ""), value]);
    const value = { main_ccd: Object.fromEntries(diagram), mesc_sentences, dialogue_excerpt };
    return start([fromCarsInput({ value, path: [] })], viewer);
  },
);

export const generateFromFileAction = staffAction(z.object({ file: z.file() }), async ({ file }, viewer) => {
  const bytes = new Uint8Array(await file.arrayBuffer());
  requireSize(bytes, MAX_FILE_BYTES);
  return start(readCommissions(file.name, decodeText(bytes)), viewer);
});
