import { compare } from "../metrics/comparison.ts";
import type { Measures } from "../metrics/probe.ts";
import { COMMON_METRICS, PROBES } from "../metrics/probes.ts";
import { curveOf, figureOf } from "../metrics/summary.ts";
import { presetLabel } from "../presets/preset.ts";
import { titleOf } from "../therapists/therapist.ts";
import { cellAt, type Plan, setupsOf } from "./plan.ts";
import type { Run } from "./store.ts";

export type Results = ReturnType<typeof resultsOf>;
export type Group = Results["groups"][number];

export function metricsOf(plan: Plan) {
  const probe = PROBES[plan.client];
  return {
    metrics: [...(probe?.metrics(setupsOf(plan), plan.turns) ?? []), ...COMMON_METRICS],
    curves: probe?.curves ?? [],
  };
}

/** A finished session's measures, with what it cost. A failed one has none, so it cannot be averaged in. */
export function measuresOf({ measures, tokens, milliseconds }: Run): Measures | undefined {
  if (!measures) return undefined;
  return { ...measures, values: { ...measures.values, tokens, seconds: milliseconds / 1000 } };
}

export function runsOfGroup(plan: Plan, runs: Run[], group: { preset?: number; therapist?: number }): Run[] {
  return runs.filter(({ position }) => {
    const { preset, therapist } = cellAt(plan, position);
    return preset === (group.preset ?? preset) && therapist === (group.therapist ?? therapist);
  });
}

/** Each preset with each therapist, over every case and repeat. */
export function resultsOf(plan: Plan, runs: Run[]) {
  const { metrics, curves } = metricsOf(plan);
  const played = plan.therapists.flatMap((therapist, therapistIndex) =>
    plan.presets.map((preset, presetIndex) => {
      const place = { preset: presetIndex, therapist: therapistIndex };
      const own = runsOfGroup(plan, runs, place);
      return {
        place,
        names: { preset: preset.name, therapist: therapist.name },
        labels: { preset: presetLabel(plan.client, preset.name), therapist: titleOf(therapist) },
        failures: own.flatMap(({ failure }) => failure?.message ?? []),
        sessions: own.flatMap((run) => measuresOf(run) ?? []),
      };
    }),
  );

  /** Sets each group against the first of those that differ from it in this one respect. */
  function comparisons(
    varied: "preset" | "therapist",
    held: "preset" | "therapist",
    setting: (name: string) => string,
  ) {
    if (!metrics.some(({ rank }) => rank === "headline")) return [];
    return played.flatMap((group) => {
      const first = played.find(({ place }) => place[held] === group.place[held]);
      if (!first || first === group) return [];
      const side = ({ labels, sessions }: typeof group) => ({ name: labels[varied], sessions });
      return compare(metrics, side(first), side(group), setting(group.labels[held]));
    });
  }

  return {
    metrics,
    curves,
    groups: played.map(({ sessions, failures, ...group }) => ({
      ...group,
      sessions: sessions.length,
      failed: failures.length,
      failures: [...new Set(failures)],
      figures: Object.fromEntries(metrics.map((metric) => [metric.key, figureOf(metric, sessions)])),
      curves: Object.fromEntries(curves.map((curve) => [curve.key, curveOf(curve, sessions)])),
    })),
    presetComparisons: comparisons("preset", "therapist", (name) => `With the ${name} therapist`),
    therapistComparisons: comparisons("therapist", "preset", (name) => `On “${name}”`),
  };
}
