"use server";

import { action } from "@/app/guard.ts";
import { practiceSchema, requireCase, startPractice } from "@/lib/classroom/practice.ts";
import { setupFor } from "@/lib/lab/preset-choices.ts";

export const startPracticeAction = action(practiceSchema, async ({ caseId, mode, ...choices }, viewer) => {
  const setup = setupFor(viewer, requireCase(caseId), choices);
  const session = await startPractice(viewer, { caseId, mode, setup });
  return { href: `/sessions/${session.id}` };
});
