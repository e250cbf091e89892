import { builtInCases } from "./built-in.ts";
import type { Case } from "./case.ts";

export interface CaseEntry {
  id: string;
  case: Case;
}

/** Every case that can be played. */
export function listCases(): CaseEntry[] {
  return builtInCases();
}

export function findCase(id: string): Case | undefined {
  return listCases().find((entry) => entry.id === id)?.case;
}
