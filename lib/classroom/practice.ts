import { z } from "zod";
import { type CaseCard, cardOf } from "../cases/card.ts";
import { findCase, listCases } from "../cases/library.ts";
import { type EngineName, enginesFor } from "../engines/registry.ts";
import { currentModel } from "../model/current.ts";
import { Problem } from "../problem.ts";
import { choicesSchema, createSetup } from "../sessions/setup.ts";
import { createSession, type Session } from "../sessions/store.ts";
import type { Viewer } from "./accounts/viewer.ts";

export const practiceSchema = choicesSchema.omit({ prompts: true }).extend({
  caseId: z.string().max(100),
  mode: z.enum(["coached", "exam"]).default("coached"),
});

export type PracticeCase = CaseCard & { engines: EngineName[] };

/** The cases that this viewer may practise on, as cards. */
export function practiceCases(_viewer: Viewer): PracticeCase[] {
  return listCases().map((entry) => ({ ...cardOf(entry), engines: enginesFor(entry.case) }));
}

export async function startPractice(
  viewer: Viewer,
  { caseId, mode, ...choices }: z.infer<typeof practiceSchema>,
): Promise<Session> {
  const client = findCase(caseId);
  if (!client) throw new Problem("invalid_input", "case: There is no such case.", "case");
  const setup = createSetup(client, choices);
  const { info } = await currentModel();
  return createSession({ userId: viewer.id, origin: "practice", mode, caseId, model: info.name, setup });
}
