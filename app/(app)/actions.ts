"use server";

import { action } from "@/app/guard.ts";
import { practiceSchema, startPractice } from "@/lib/classroom/practice.ts";

export const startPracticeAction = action(practiceSchema, async (choices, viewer) => {
  const session = await startPractice(viewer, choices);
  return { href: `/sessions/${session.id}` };
});
