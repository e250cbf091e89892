import type { Group, Results } from "../lab/experiments/results.ts";
import { formatSpread, formatValue } from "../lab/metrics/figures.ts";
import type { Metric } from "../lab/metrics/probe.ts";

/** Results for a terminal: a block for each group, then the comparisons. */
export function resultsText({ metrics, groups, presetComparisons, therapistComparisons }: Results): string {
  const shown = metrics.filter(({ rank }) => rank !== "detail");
  const comparisons = [...presetComparisons, ...therapistComparisons].map(({ sentence, evidence }) =>
    [sentence, ...evidence].join("\n  "),
  );
  const blocks = groups.map((group) => groupText(group, shown));
  return [...blocks, ...comparisons, "Ranges are 95% intervals."].join("\n\n");
}

function groupText({ names, sessions, failed, failures, figures }: Group, metrics: Metric[]): string {
  const width = Math.max(...metrics.map(({ title }) => title.length));
  const lines = metrics.flatMap(({ key, title, quantity }) => {
    const figure = figures[key];
    if (!figure || sessions === 0) return [];
    const value =
      figure.value !== null && `${formatValue(quantity, figure.value)} (${formatSpread(quantity, figure)})`;
    return [title.padEnd(width), value, figure.note].filter(Boolean).join("  ");
  });
  const heading = `${names.preset} with ${names.therapist}: ${sessions} finished, ${failed} failed`;
  return [heading, ...failures.map((message) => `Failed: ${message}`), ...lines].join("\n  ");
}
