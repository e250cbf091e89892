import { type Draft, draftOf } from "./draft.ts";
import { merge, same } from "./merge.ts";
import { type CaseRecord, latestCase, latestDraft } from "./record.ts";
import { atomically, changeStored, deleteStored, insertStored } from "./store.ts";

export function createDraft(draft: Draft, authorId: string | null): string {
  return insertStored({ authorId, draft });
}

export function duplicate(record: CaseRecord, authorId: string): string {
  return createDraft(latestDraft(record), authorId);
}

/** Rewrites the draft as it is at this moment. What trainees play stays as it is until `publish`. */
export function reviseDraft(id: string, revise: (draft: Draft) => Draft): void {
  changeStored(id, (stored) => {
    const before = latestDraft(stored);
    // Parsing keeps the fields in the one order on which `same` relies.
    const draft = draftOf(revise(before));
    if (same(draft, before)) return undefined;
    return { draft: stored.published && same(draft, draftOf(stored.published)) ? null : draft };
  });
}

/** Saves an edit of `base` on top of whatever others saved since. Gives the fields that both rewrote. */
export function saveEdit(id: string, base: Draft, edited: Draft): string[] {
  const clashes: string[] = [];
  reviseDraft(id, (saved) => {
    const merged = merge(base, edited, saved);
    clashes.push(...merged.clashes);
    return merged.value;
  });
  return clashes;
}

export function publish(id: string): void {
  changeStored(id, (stored) => ({ published: latestCase(stored), draft: null, brief: null }));
}

/** Goes back to the published version. A case that has none is deleted. */
export function discardDraft(record: CaseRecord): void {
  if (record.published) changeStored(record.id, () => ({ draft: null, brief: null }));
  else deleteStored(record.id);
}

export function setArchived(ids: string[], archived: boolean): void {
  const archivedAt = archived ? new Date() : null;
  atomically(() => {
    for (const id of ids) changeStored(id, () => ({ archivedAt }));
  });
}
