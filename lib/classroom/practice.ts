import { z } from "zod";
import { type CaseCard, cardOf } from "../cases/card.ts";
import type { Case } from "../cases/case.ts";
import { findCase, listCases } from "../cases/library.ts";
import { type EngineName, enginesFor } from "../engines/registry.ts";
import { currentRoles } from "../model/current.ts";
import { Problem } from "../problem.ts";
import { choicesSchema, type Setup } from "../sessions/setup.ts";
import { createSession, type Mode, type Session } from "../sessions/store.ts";
import type { Viewer } from "./accounts/viewer.ts";
import { sealFor } from "./assignments/seal.ts";
import { requireBudget, requireUnsealed } from "./permissions.ts";

export const practiceSchema = choicesSchema.omit({ prompts: true }).extend({
  caseId: z.string().max(100),
  mode: z.enum(["coached", "exam"]).default("coached"),
});

export type PracticeCase = CaseCard & { engines: EngineName[] };

/** The cases that this viewer may practise on, as cards. */
export function practiceCases(viewer: Viewer): PracticeCase[] {
  const sealed = sealFor(viewer);
  return listCases()
    .filter((entry) => !sealed({ caseId: entry.id, clientName: entry.case.name }))
    .map((entry) => ({ ...cardOf(entry), engines: enginesFor(entry.case) }));
}

export function requireCase(caseId: string): Case {
  const client = findCase(caseId);
  if (!client) throw new Problem("invalid_input", "case: There is no such case.", "case");
  return client;
}

export async function startPractice(
  viewer: Viewer,
  { caseId, mode, setup }: { caseId: string; mode: Mode; setup: Setup },
): Promise<Session> {
  requireUnsealed(viewer, { caseId, clientName: setup.case.name });
  requireBudget(viewer);
  const { info } = (await currentRoles()).speaker;
  return createSession({ userId: viewer.id, origin: "practice", mode, caseId, model: info.name, setup });
}
