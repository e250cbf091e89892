import { and, isNotNull, isNull } from "drizzle-orm";
import { z } from "zod";
import { cases } from "../db/schema/cases.ts";
import { Problem } from "../problem.ts";
import { matcher } from "./browsing.ts";
import { builtInCases } from "./built-in.ts";
import type { Case } from "./case.ts";
import { checkDraft, type Draft, draftOf } from "./draft.ts";
import { findStored, listStored, type StoredCase } from "./store.ts";

/** A case as staff see it: built in or stored, and at any stage. */
export type CaseRecord = Pick<StoredCase, "id"> & Partial<StoredCase> & { builtIn?: true };

/** `changed` is published, with edits that trainees do not get yet. */
export type Status = "built-in" | "draft" | "published" | "changed" | "archived";

export interface Editor {
  id: string;
  role: string;
}

export const shelfSchema = z.enum(["published", "drafts", "archived"]);
export type Shelf = z.infer<typeof shelfSchema>;

const SHELVES = {
  published: and(isNull(cases.archivedAt), isNotNull(cases.published)),
  drafts: and(isNull(cases.archivedAt), isNotNull(cases.draft)),
  archived: isNotNull(cases.archivedAt),
};

function builtInRecords(): CaseRecord[] {
  return builtInCases().map((entry) => ({ id: entry.id, published: entry.case, builtIn: true }));
}

/** The latest change first, and the built-in cases last. */
export function listRecords(shelf: Shelf, search = ""): CaseRecord[] {
  const stored = listStored(SHELVES[shelf]).sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
  const matches = matcher(search);
  return [...stored, ...(shelf === "published" ? builtInRecords() : [])].filter((record) => {
    const { name, card } = record.draft ?? record.published ?? {};
    return matches({ name: name ?? "", ...card });
  });
}

export function requireRecord(id: string): CaseRecord {
  const record = builtInRecords().find((known) => known.id === id) ?? findStored(id);
  if (!record) throw new Problem("not_found", "There is no such case.");
  return record;
}

export function statusOf(record: CaseRecord): Status {
  if (record.builtIn) return "built-in";
  if (record.archivedAt) return "archived";
  if (!record.published) return "draft";
  return record.draft ? "changed" : "published";
}

export function mayChange(editor: Editor, record: CaseRecord): boolean {
  return !record.builtIn && (editor.role === "owner" || record.authorId === editor.id);
}

export function requireChangeable(editor: Editor, id: string): CaseRecord {
  const record = requireRecord(id);
  if (mayChange(editor, record)) return record;
  const cause = record.builtIn
    ? "A built-in case stays as it is."
    : "Only its author or the owner changes a case.";
  throw new Problem("forbidden", `${cause} Duplicate it to make it yours.`);
}

/** The latest version, published or not. A stored draft is parsed too, because it may be older than a field. */
export function latestDraft(record: CaseRecord): Draft {
  return draftOf(record.draft ?? record.published ?? {});
}

/** The latest version as a case, if it is complete. */
export function latestCase(record: CaseRecord): Case {
  const { case: client, faults } = checkDraft(latestDraft(record));
  if (client) return client;
  const [field, fault] = Object.entries(faults)[0] ?? [];
  throw new Problem("invalid_input", `This draft is not complete. ${field}: ${fault?.message}`, field);
}
