import type { EngineName } from "../../engines/registry.ts";
import { harmsIn, type Log } from "../../sessions/log.ts";
import { carsProbe } from "./cars.ts";
import { voyagerProbe } from "./mind-voyager.ts";
import type { Metric, Probe } from "./probe.ts";

/** An engine without a probe can still be experimented with, and reports the common metrics. */
export const PROBES: Partial<Record<EngineName, Probe>> = { mindVoyager: voyagerProbe, cars: carsProbe };

const OLDER = "These sessions were played before lines were read.";
const AMOUNT = { kind: "mean", min: 0 } as const;

export const COMMON_METRICS: Metric[] = [
  { key: "turns", title: "Turns played", quantity: AMOUNT },
  {
    key: "misfit_lines",
    title: "Lines that did not follow from the client's words",
    quantity: AMOUNT,
    absent: OLDER,
  },
  { key: "harmful_lines", title: "Harmful lines", quantity: AMOUNT, absent: OLDER },
  { key: "tokens", title: "Tokens a session", quantity: AMOUNT },
  { key: "seconds", title: "Seconds a session", quantity: AMOUNT },
];

/** The common metrics that follow from a session's log. */
export function commonValues(log: Log): Record<string, number> {
  const misfits = log.exchanges.filter(({ reading }) => reading && reading.fit !== "follows");
  return { turns: log.exchanges.length, misfit_lines: misfits.length, harmful_lines: harmsIn(log).length };
}
