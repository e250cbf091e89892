import pLimit from "p-limit";
import { engineOf } from "../../lib/engines/registry.ts";
import { addUsage, NO_USAGE } from "../../lib/sessions/meter.ts";
import { setupFromOptions } from "../../lib/sessions/options.ts";
import { playedEvents } from "../conversation.ts";
import { caseFor, linesOf } from "../inputs.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

/** What PatientHub is billed for fifteen turns with its own client, on a model with the same token rules. */
const RUNS = [
  { agentName: "mindVoyager", presetLevel: "easy", patientHub: 16_989 },
  { agentName: "mindVoyager", presetLevel: "normal", patientHub: 14_456 },
  { agentName: "mindVoyager", presetLevel: "hard", patientHub: 15_280 },
  { agentName: "cars", presetLevel: "normal", patientHub: 22_228 },
] as const;

export const row: Row = {
  title: "Billed tokens for the script: uncached prompt + 0.1 x cached + 4 x output",
  measure(options) {
    const limit = pLimit(options.endpoint ? 1 : RUNS.length);
    return limit.map(RUNS, async ({ patientHub, ...run }): Promise<Figure> => {
      const setup = setupFromOptions({ ...run, case: caseFor(run.agentName, options) });
      const events = await withModel(options, (url) => playedEvents(url, setup, linesOf(options)));
      const { prompt, cached, output } = events
        .flatMap((event) => ("usage" in event ? event.usage : []))
        .reduce(addUsage, NO_USAGE);
      return {
        name: `${engineOf(run.agentName).protocol}, ${run.presetLevel}`,
        value: Math.round(prompt - 0.9 * cached + 4 * output),
        unit: "tokens",
        // The comparison holds only on the script and the cases that PatientHub was measured with.
        target: options.script && options.case ? Math.floor(0.7 * patientHub) : undefined,
      };
    });
  },
};
