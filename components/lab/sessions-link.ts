import type { Selection } from "@/lib/lab/experiments/session-rows.ts";

/** The page that lists these sessions of an experiment. */
export function sessionsLink(experimentId: string, selection: Selection): string {
  const query = Object.entries(selection).map(([name, value]) => [name, String(value)]);
  return `/lab/experiments/${experimentId}/sessions?${new URLSearchParams(query)}`;
}
