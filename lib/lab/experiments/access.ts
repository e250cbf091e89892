import type { Viewer } from "../../classroom/accounts/viewer.ts";
import { requireStaff } from "../../classroom/permissions.ts";
import { Problem } from "../../problem.ts";
import { type Experiment, findExperiment } from "./store.ts";

/** An experiment is its author's alone. Someone else's looks the same as one that does not exist. */
export function requireOwnExperiment(viewer: Viewer, id: string): Experiment {
  requireStaff(viewer);
  const experiment = findExperiment(id);
  if (experiment?.userId !== viewer.id) throw new Problem("not_found");
  return experiment;
}
