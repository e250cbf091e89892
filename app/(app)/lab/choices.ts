import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { classesOf } from "@/lib/classroom/classes/class.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";
import { practiceCases } from "@/lib/classroom/practice.ts";
import { ENGINE_NAMES } from "@/lib/engines/registry.ts";
import { PROBES } from "@/lib/lab/metrics/probes.ts";
import { engineChoices } from "@/lib/lab/preset-choices.ts";

/** What the lab's forms offer a member of staff. */
export function labChoices(viewer: Viewer) {
  requireStaff(viewer);
  return {
    engines: engineChoices(viewer),
    cases: practiceCases(viewer).map(({ id, name, problem, lang, engines }) => ({
      id,
      name,
      problem,
      lang,
      engines,
    })),
    /** The engines that have a metric which costs model calls. */
    assessed: ENGINE_NAMES.filter((name) => PROBES[name]?.assess),
    classes: classesOf(viewer).filter(({ role }) => role === "instructor"),
  };
}

export type LabChoices = ReturnType<typeof labChoices>;

export interface PresetQuery {
  searchParams: Promise<{ engine?: string; preset?: string }>;
}

/** The preset that a link names, or else the first engine's default. */
export function linkedPreset({ engines }: LabChoices, query: Awaited<PresetQuery["searchParams"]>) {
  const engine = engines.find(({ name }) => name === query.engine) ?? engines[0];
  const named = engine?.presets.find(({ id }) => id === query.preset);
  const preset = named ?? engine?.presets.find(({ id }) => id === engine.defaultPreset);
  if (!engine || !preset) throw new RangeError("There is no engine to choose");
  return { engine: engine.name, preset, named: named !== undefined };
}
