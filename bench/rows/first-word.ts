import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { mean } from "simple-statistics";
import { ENGINE_NAMES, type EngineName, engineOf } from "../../lib/engines/registry.ts";
import { DOORS } from "../doors.ts";
import { caseFor, linesOf } from "../inputs.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

/** A sixth and a half of PatientHub's waits on a model of the same pace: 2.52 s and 3.95 s. */
const TARGETS: Partial<Record<EngineName, number>> = { mindVoyager: 0.42, cars: 1.95 };
const PAUSE_MS = 5000;
const STAGGER_MS = 2500;

export const row: Row = {
  title: "Mean wait for the first word, normal preset, 5 s between turns",
  measure(options) {
    // The runs mostly wait, so they go side by side. On one endpoint they would fill each other's cache.
    const limit = pLimit(options.endpoint ? 1 : Number.POSITIVE_INFINITY);
    const runs = ENGINE_NAMES.flatMap((engine) =>
      Object.entries(DOORS).map(([door, play]) => ({ engine, door, play })),
    );
    return limit.map(runs, async ({ engine, door, play }, index): Promise<Figure> => {
      if (!options.endpoint) await sleep(index * STAGGER_MS);
      const script = {
        agentName: engine,
        case: caseFor(engine, options),
        lines: linesOf(options),
        pauseMs: PAUSE_MS,
      };
      const waits = await withModel(options, (url) => play({ url, ...script }));
      return {
        name: `${engineOf(engine).protocol}, ${door}`,
        value: mean(waits),
        unit: "s",
        target: TARGETS[engine],
      };
    });
  },
};
