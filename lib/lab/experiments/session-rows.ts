import { z } from "zod";
import type { Viewer } from "../../classroom/accounts/viewer.ts";
import { findSession } from "../../sessions/store.ts";
import { PROBES } from "../metrics/probes.ts";
import { presetLabel } from "../presets/preset.ts";
import { titleOf } from "../therapists/therapist.ts";
import { type Plan, partsAt } from "./plan.ts";
import { runsOfGroup } from "./results.ts";
import { type Experiment, listRuns, readPlan } from "./store.ts";
import { traineeSessions } from "./trainees.ts";

const place = z.coerce.number().int().min(0).optional().catch(undefined);

/** Which of an experiment's sessions are wanted: a group's, a point's, the failed ones or real trainees'. */
export const selectionSchema = z.object({
  preset: place,
  therapist: place,
  curve: z.string().optional().catch(undefined),
  turn: place,
  only: z.enum(["failed", "trainees"]).optional().catch(undefined),
});

export type Selection = z.infer<typeof selectionSchema>;

export function sessionRows(
  viewer: Viewer,
  experiment: Experiment,
  selection: Selection,
  page: { limit: number; offset: number },
) {
  const plan = readPlan(experiment);
  const { turn } = selection;
  const curve = PROBES[plan.client]?.curves.find(({ key }) => key === selection.curve);
  const atPoint = curve !== undefined && turn !== undefined;
  const rows = (
    selection.only === "trainees"
      ? traineeRows(viewer, plan, selection)
      : simulatedRows(experiment, plan, selection)
  )
    .map(({ measures, ...row }) => ({
      ...row,
      value: atPoint ? measures?.curves[curve.key]?.[turn] : undefined,
    }))
    .filter(({ value }) => !atPoint || value !== undefined);
  return {
    curve: atPoint ? curve : undefined,
    total: rows.length,
    rows: rows.slice(page.offset, page.offset + page.limit).flatMap(({ id, preset, ...row }) => {
      const session = findSession(id);
      if (!session) return [];
      const { clientName, turns, outcome } = session;
      return { ...row, id, clientName, turns, outcome, preset: presetLabel(plan.client, preset) };
    }),
  };
}

function simulatedRows({ id }: Experiment, plan: Plan, selection: Selection) {
  return runsOfGroup(plan, listRuns(id), selection)
    .filter((run) => run.failure ?? (selection.only !== "failed" && run.measures))
    .map(({ sessionId, position, measures, failure }) => {
      const { preset, therapist } = partsAt(plan, position);
      return {
        id: sessionId,
        preset: preset.name,
        therapist: titleOf(therapist),
        measures,
        failure: failure?.message,
      };
    });
}

function traineeRows(viewer: Viewer, plan: Plan, selection: Selection) {
  const preset = plan.presets[selection.preset ?? 0];
  if (!preset) return [];
  return traineeSessions(viewer, plan, preset).map(({ session, trainee, measures }) => ({
    id: session.id,
    preset: preset.name,
    therapist: trainee,
    measures,
    failure: undefined,
  }));
}
