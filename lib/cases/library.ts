import { isNull } from "drizzle-orm";
import { cases } from "../db/schema/cases.ts";
import { builtInCases } from "./built-in.ts";
import type { Case } from "./case.ts";
import { atomically, findStored, insertNew, listStored } from "./store.ts";

export interface CaseEntry {
  id: string;
  case: Case;
}

/** Every case that can be played: the built-in ones, then those that are published and not archived. */
export function listCases(): CaseEntry[] {
  const stored = listStored(isNull(cases.archivedAt));
  return [
    ...builtInCases(),
    ...stored.flatMap(({ id, published }) => (published ? { id, case: published } : [])),
  ];
}

/** A case that can be played. A draft or an archived case is not found. */
export function findCase(id: string): Case | undefined {
  const builtIn = builtInCases().find((entry) => entry.id === id);
  if (builtIn) return builtIn.case;
  const stored = findStored(id);
  return stored?.published && !stored.archivedAt ? stored.published : undefined;
}

/** Publishes all of these or none. One that the library has already is not added again. */
export function importCases(clients: Case[], authorId: string | null): (CaseEntry & { added: boolean })[] {
  return atomically(() => insertNew(clients, authorId));
}
