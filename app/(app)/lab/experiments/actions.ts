"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";
import { requireOwnExperiment } from "@/lib/lab/experiments/access.ts";
import {
  cancelExperiment,
  createExperiment,
  playInBackground,
  removeExperiment,
} from "@/lib/lab/experiments/control.ts";
import { estimateCost } from "@/lib/lab/experiments/estimate.ts";
import { checkPlan, type Plan } from "@/lib/lab/experiments/plan.ts";
import { planFormSchema, planFromForm } from "@/lib/lab/experiments/plan-form.ts";
import { readPlan } from "@/lib/lab/experiments/store.ts";
import { currentRoles } from "@/lib/model/current.ts";

const experimentSchema = z.object({ id: idSchema });

async function start(viewer: Viewer, plan: Plan) {
  const experiment = createExperiment(plan, await currentRoles(), { userId: viewer.id, door: "server" });
  playInBackground(experiment);
  return { href: `/lab/experiments/${experiment.id}` };
}

export const estimateExperimentAction = action(planFormSchema, async (form, viewer) => {
  requireStaff(viewer);
  return estimateCost(planFromForm(viewer, form), (await currentRoles()).speaker.info);
});

export const startExperimentAction = action(planFormSchema, (form, viewer) => {
  requireStaff(viewer);
  return start(viewer, planFromForm(viewer, form));
});

export const repeatExperimentAction = action(experimentSchema, ({ id }, viewer) =>
  start(viewer, checkPlan(readPlan(requireOwnExperiment(viewer, id)))),
);

export const continueExperimentAction = action(
  experimentSchema.extend({
    tokenCap: z.coerce.number().pipe(planFormSchema.shape.tokenCap.unwrap()).optional(),
  }),
  ({ id, tokenCap }, viewer) =>
    playInBackground(requireOwnExperiment(viewer, id), {
      changes: tokenCap ? { tokenCap } : {},
      retry: true,
    }),
);

export const cancelExperimentAction = action(experimentSchema, ({ id }, viewer) =>
  cancelExperiment(requireOwnExperiment(viewer, id)),
);

export const deleteExperimentAction = action(experimentSchema, ({ id }, viewer) =>
  removeExperiment(requireOwnExperiment(viewer, id)),
);
