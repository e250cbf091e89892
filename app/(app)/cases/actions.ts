"use server";

import { z } from "zod";
import { searchSchema } from "@/lib/cases/browsing.ts";
import { BLANKS, draftOf } from "@/lib/cases/draft.ts";
import { createDraft, setArchived } from "@/lib/cases/editing.ts";
import { listRecords, mayChange } from "@/lib/cases/record.ts";
import { staffAction } from "./staff.ts";

export const newCaseAction = staffAction(z.object({}), (_, viewer) => {
  const id = createDraft(draftOf({ experiences: [BLANKS.experience] }), viewer.id);
  return { href: `/cases/${id}` };
});

/** Archives or restores all that a search finds and the viewer may change, such as a large import. */
export const archiveFoundCasesAction = staffAction(
  z.object({ search: searchSchema, archived: z.boolean() }),
  ({ search, archived }, viewer) => {
    const found = listRecords(archived ? "published" : "archived", search);
    const ids = found.filter((record) => mayChange(viewer, record)).map(({ id }) => id);
    setArchived(ids, archived);
  },
);
