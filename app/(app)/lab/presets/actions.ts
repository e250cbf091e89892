"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireStaff, requireTeaches } from "@/lib/classroom/permissions.ts";
import { MAX_PRESET_BYTES, parsePreset } from "@/lib/lab/presets/preset-file.ts";
import { previewOf, previewSchema } from "@/lib/lab/presets/preview.ts";
import { deletePreset, importPreset, presetFormSchema, savePreset } from "@/lib/lab/presets/store.ts";
import { decodeText, requireSize } from "@/lib/text-file.ts";

export const previewPresetAction = action(previewSchema, (input, viewer) => {
  requireStaff(viewer);
  return previewOf(input);
});

export const savePresetAction = action(presetFormSchema, (form, viewer) => {
  requireStaff(viewer);
  for (const classId of form.classIds) requireTeaches(viewer, classId);
  savePreset(viewer.id, form);
});

export const importPresetAction = action(z.object({ file: z.instanceof(Blob) }), async ({ file }, viewer) => {
  requireStaff(viewer);
  const bytes = new Uint8Array(await file.arrayBuffer());
  requireSize(bytes, MAX_PRESET_BYTES);
  const { id } = importPreset(viewer.id, parsePreset(decodeText(bytes)));
  return { href: `/lab/presets/${id}` };
});

export const deletePresetAction = action(z.object({ id: idSchema }), ({ id }, viewer) => {
  requireStaff(viewer);
  deletePreset(viewer.id, id);
});
