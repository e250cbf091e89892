import { csvFile } from "../../csv.ts";
import { engineOf } from "../../engines/registry.ts";
import { findSession, readLog } from "../../sessions/store.ts";
import { type Plan, partsAt } from "./plan.ts";
import { measuresOf, metricsOf, type Results, resultsOf } from "./results.ts";
import { type Experiment, listRuns, type Run, readPlan } from "./store.ts";

export const EXPORT_NAMES = ["summary.csv", "sessions.csv", "sessions.jsonl", "record.json"] as const;
export type ExportName = (typeof EXPORT_NAMES)[number];

export function exportFile(experiment: Experiment, name: ExportName): File {
  const plan = readPlan(experiment);
  const runs = listRuns(experiment.id).filter((run) => run.measures ?? run.failure);
  switch (name) {
    case "summary.csv":
      return csvFile(name, summaryRows(resultsOf(plan, runs)));
    case "sessions.csv":
      return csvFile(name, sessionRows(plan, runs));
    case "sessions.jsonl": {
      const lines = runs.map((run) => `${JSON.stringify(sessionObject(plan, run))}\n`);
      return new File(lines, name, { type: "application/jsonl" });
    }
    case "record.json": {
      const record = { ...plan, ran: { at: experiment.createdAt, ...experiment.provenance } };
      return new File([`${JSON.stringify(record, null, 2)}\n`], name, { type: "application/json" });
    }
  }
}

/** The results for a script: each group with its metrics and curves under their keys. */
export function resultsObject({ id, status, provenance }: Experiment, results: Results) {
  return {
    id,
    status,
    ...provenance,
    groups: results.groups.map(({ names, sessions, failed, failures, figures, curves }) => ({
      ...names,
      sessions,
      failed,
      failures,
      ...figures,
      ...curves,
    })),
    comparisons: [...results.presetComparisons, ...results.therapistComparisons],
  };
}

function summaryRows({ groups }: Results) {
  const rows = groups.flatMap(({ names, sessions, failed, figures }) =>
    Object.entries(figures).map(([metric, { value, low, high, n, note }]) => [
      ...[names.preset, names.therapist, sessions, failed],
      ...[metric, value, low, high, n, note],
    ]),
  );
  return [
    ["preset", "therapist", "sessions", "failed", "metric", "value", "low", "high", "n", "note"],
    ...rows,
  ];
}

const FACTS = ["session", "case", "client", "preset", "therapist", "repeat", "failure"] as const;

function factsOf(plan: Plan, run: Run): Record<(typeof FACTS)[number], string | number | undefined> {
  const { entry, preset, therapist, repeat } = partsAt(plan, run.position);
  return {
    session: run.sessionId,
    case: entry.id,
    client: entry.case.name,
    preset: preset.name,
    therapist: therapist.name,
    repeat,
    failure: run.failure?.message,
  };
}

function sessionRows(plan: Plan, runs: Run[]) {
  const keys = metricsOf(plan).metrics.map(({ key }) => key);
  const rows = runs.map((run) => {
    const [facts, values] = [factsOf(plan, run), measuresOf(run)?.values];
    return [...FACTS.map((name) => facts[name]), ...keys.map((key) => values?.[key])];
  });
  return [[...FACTS, ...keys], ...rows];
}

function sessionObject(plan: Plan, run: Run) {
  const session = findSession(run.sessionId);
  const exchanges = session ? readLog(session).exchanges : [];
  return {
    ...factsOf(plan, run),
    metrics: measuresOf(run)?.values,
    turns: exchanges.map(({ line, reply, checks, after }, index) => ({
      turn: index + 1,
      therapist: line,
      client: reply.utterance,
      nonverbal: reply.nonverbal,
      appraisal: reply.inner ?? undefined,
      checks,
      state: engineOf(plan.client).report(after),
    })),
  };
}
