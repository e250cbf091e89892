"use server";

import { z } from "zod";
import { readCases } from "@/lib/cases/case-file.ts";
import { importCases } from "@/lib/cases/library.ts";
import { findTwins } from "@/lib/cases/store.ts";
import { enginesOf } from "../rows.ts";
import { staffAction } from "../staff.ts";

const fileSchema = z.object({ file: z.file() });

const casesIn = async (file: File) => readCases(new Uint8Array(await file.arrayBuffer()));

/** Stores nothing. The browser sends the file again to import it. */
export const previewCasesAction = staffAction(fileSchema, async ({ file }) => {
  const clients = await casesIn(file);
  return findTwins(clients).map(({ client, twinId }) => ({
    name: client.name,
    lang: client.lang,
    engines: enginesOf(client).map(({ protocol }) => protocol),
    experiences: client.experiences.length,
    known: twinId !== undefined,
  }));
});

export const importCasesAction = staffAction(fileSchema, async ({ file }, viewer) => {
  const [first, ...others] = importCases(await casesIn(file), viewer.id).filter(({ added }) => added);
  return { href: first && others.length === 0 ? `/cases/${first.id}` : "/cases" };
});
