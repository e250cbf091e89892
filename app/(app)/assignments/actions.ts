"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import {
  createAssignment,
  deleteAssignment,
  termsSchema,
  updateAssignment,
} from "@/lib/classroom/assignments/assignment.ts";
import { startAttempt } from "@/lib/classroom/assignments/attempt.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireTaughtAssignment, requireTeaches } from "@/lib/classroom/permissions.ts";
import { practiceSchema, requireCase } from "@/lib/classroom/practice.ts";
import { releaseAnswers, releaseGrades } from "@/lib/classroom/review/release.ts";
import { setupFor } from "@/lib/lab/preset-choices.ts";

const assignmentSchema = z.object({ assignmentId: idSchema });

export const createAssignmentAction = action(
  termsSchema.extend({ classId: idSchema, client: practiceSchema }),
  ({ client: { caseId, mode, ...choices }, ...terms }, viewer) => {
    requireTeaches(viewer, terms.classId);
    createAssignment({ ...terms, caseId, mode, setup: setupFor(viewer, requireCase(caseId), choices) });
  },
);

export const updateAssignmentAction = action(
  termsSchema.extend(assignmentSchema.shape),
  ({ assignmentId, ...terms }, viewer) => {
    updateAssignment(requireTaughtAssignment(viewer, assignmentId).id, terms);
  },
);

export const deleteAssignmentAction = action(assignmentSchema, ({ assignmentId }, viewer) => {
  deleteAssignment(requireTaughtAssignment(viewer, assignmentId).id);
});

export const releaseAnswersAction = action(assignmentSchema, ({ assignmentId }, viewer) => {
  releaseAnswers(requireTaughtAssignment(viewer, assignmentId));
});

export const releaseGradesAction = action(assignmentSchema, ({ assignmentId }, viewer) => {
  releaseGrades(requireTaughtAssignment(viewer, assignmentId));
});

export const startAttemptAction = action(assignmentSchema, async ({ assignmentId }, viewer) => ({
  href: `/sessions/${await startAttempt(viewer, assignmentId)}`,
}));
