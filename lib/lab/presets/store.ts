import { and, eq, inArray, or } from "drizzle-orm";
import { z } from "zod";
import { db } from "../../db/connection.ts";
import { classes, memberships } from "../../db/schema/classroom.ts";
import { presetShares, presets } from "../../db/schema/lab.ts";
import type { EngineName } from "../../engines/registry.ts";
import { Problem } from "../../problem.ts";
import { sameName } from "../name.ts";
import { builtInPresets, completeSettings } from "./preset.ts";
import { type PresetFile, presetSchema } from "./preset-file.ts";

export type SavedPreset = typeof presets.$inferSelect;

export const presetFormSchema = presetSchema.extend({
  /** Absent for a new one. */
  id: z.string().max(100).optional(),
  classIds: z.array(z.string().max(100)).max(500),
});

/** A person's own presets, and those shared with a class of theirs. */
export function usablePresets(userId: string): SavedPreset[] {
  const shared = db()
    .select({ id: presetShares.presetId })
    .from(presetShares)
    .innerJoin(memberships, eq(memberships.classId, presetShares.classId))
    .where(eq(memberships.userId, userId));
  return db()
    .select()
    .from(presets)
    .where(or(eq(presets.userId, userId), inArray(presets.id, shared)))
    .all()
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function requireOwnPreset(userId: string, id: string): SavedPreset {
  const own = and(eq(presets.id, id), eq(presets.userId, userId));
  const preset = db().select().from(presets).where(own).get();
  if (!preset) throw new Problem("not_found");
  return preset;
}

export function classesSharing(presetId: string) {
  return db()
    .select({ id: classes.id, name: classes.name })
    .from(presetShares)
    .innerJoin(classes, eq(classes.id, presetShares.classId))
    .where(eq(presetShares.presetId, presetId))
    .all();
}

/** The caller has checked that the person teaches these classes. */
export function savePreset(userId: string, form: z.infer<typeof presetFormSchema>): SavedPreset {
  const { id, engine, name, classIds } = form;
  const values = { engine, name, settings: completeSettings(engine, form.settings) };
  return db().transaction((tx) => {
    if (id !== undefined) requireOwnPreset(userId, id);
    if (takenNames(userId, engine, id).some((taken) => sameName(taken, name))) {
      throw new Problem("invalid_input", `name: There is already a preset called ${name}.`, "name");
    }
    const preset = tx
      .insert(presets)
      .values({ id, userId, ...values })
      .onConflictDoUpdate({ target: presets.id, set: values })
      .returning()
      .get();
    tx.delete(presetShares).where(eq(presetShares.presetId, preset.id)).run();
    for (const classId of new Set(classIds))
      tx.insert(presetShares).values({ classId, presetId: preset.id }).run();
    return preset;
  });
}

/** An import never replaces a preset: it takes a name of its own. */
export function importPreset(userId: string, preset: PresetFile): SavedPreset {
  return savePreset(userId, { ...preset, name: freeName(userId, preset.engine, preset.name), classIds: [] });
}

export function freeName(userId: string, engine: EngineName, wanted: string): string {
  const taken = takenNames(userId, engine);
  let name = wanted;
  for (let copy = 2; taken.some((each) => sameName(each, name)); copy++)
    name = `${wanted.slice(0, 74)} ${copy}`;
  return name;
}

export function deletePreset(userId: string, id: string): void {
  db()
    .delete(presets)
    .where(eq(presets.id, requireOwnPreset(userId, id).id))
    .run();
}

function takenNames(userId: string, engine: EngineName, except?: string): string[] {
  const own = usablePresets(userId).filter(
    (preset) => preset.userId === userId && preset.engine === engine && preset.id !== except,
  );
  return [...builtInPresets(engine), ...own].map(({ name }) => name);
}
