import { checkDraft } from "./draft.ts";
import { writingOf } from "./generator/jobs.ts";
import { type CaseRecord, latestDraft, statusOf } from "./record.ts";

/** The whole inside of a case, for staff alone. */
export function editorView(record: CaseRecord) {
  const draft = latestDraft(record);
  return { draft, faults: checkDraft(draft).faults, status: statusOf(record), writing: writingOf(record) };
}

export type EditorView = ReturnType<typeof editorView>;
