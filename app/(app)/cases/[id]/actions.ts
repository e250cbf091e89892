"use server";

import { z } from "zod";
import { draftSchema } from "@/lib/cases/draft.ts";
import { discardDraft, duplicate, publish, saveEdit, setArchived } from "@/lib/cases/editing.ts";
import { halfSchema } from "@/lib/cases/generator/brief.ts";
import { abandonWriting, startWriting, stopWriting } from "@/lib/cases/generator/jobs.ts";
import { latestCase, requireChangeable, requireRecord } from "@/lib/cases/record.ts";
import { editorView } from "@/lib/cases/view.ts";
import { startPractice } from "@/lib/classroom/practice.ts";
import { currentRoles } from "@/lib/model/current.ts";
import { choicesSchema, createSetup } from "@/lib/sessions/setup.ts";
import { enginesOf } from "../rows.ts";
import { staffAction } from "../staff.ts";

const idSchema = z.object({ id: z.string().max(100) });

/** Saves an edit, if there is one, and gives the case as it then is, with everyone's changes. */
export const syncCaseAction = staffAction(
  idSchema.extend({ edit: z.object({ base: draftSchema, draft: draftSchema }).optional() }),
  ({ id, edit }, viewer) => {
    const clashes = edit ? saveEdit(requireChangeable(viewer, id).id, edit.base, edit.draft) : [];
    return { view: editorView(requireRecord(id)), clashes };
  },
);

export const publishCaseAction = staffAction(idSchema, ({ id }, viewer) => {
  publish(requireChangeable(viewer, id).id);
  stopWriting(id);
});

export const discardCaseAction = staffAction(idSchema, ({ id }, viewer) => {
  discardDraft(requireChangeable(viewer, id));
  stopWriting(id);
});

export const archiveCaseAction = staffAction(
  idSchema.extend({ archived: z.boolean() }),
  ({ id, archived }, viewer) => setArchived([requireChangeable(viewer, id).id], archived),
);

export const duplicateCaseAction = staffAction(idSchema, ({ id }, viewer) => ({
  href: `/cases/${duplicate(requireRecord(id), viewer.id)}`,
}));

export const writeCaseAction = staffAction(
  idSchema.extend({ half: halfSchema.optional() }),
  async ({ id, half }, viewer) => {
    const model = (await currentRoles()).speaker;
    startWriting(requireChangeable(viewer, id), model, half);
  },
);

export const stopWritingAction = staffAction(idSchema, ({ id }, viewer) =>
  stopWriting(requireChangeable(viewer, id).id),
);

export const abandonWritingAction = staffAction(idSchema, ({ id }, viewer) =>
  abandonWriting(requireChangeable(viewer, id).id),
);

export const caseEnginesAction = staffAction(idSchema, ({ id }) => enginesOf(latestCase(requireRecord(id))));

/** A session with the latest version of a case, published or not. */
export const talkToCaseAction = staffAction(
  idSchema.extend(choicesSchema.pick({ engine: true, theme: true }).shape),
  async ({ id, ...choices }, viewer) => {
    const setup = createSetup(latestCase(requireRecord(id)), choices);
    const session = await startPractice(viewer, { caseId: id, mode: "coached", setup });
    return { href: `/sessions/${session.id}` };
  },
);
