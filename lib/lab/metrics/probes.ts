import type { EngineName } from "../../engines/registry.ts";
import { carsProbe } from "./cars.ts";
import { voyagerProbe } from "./mind-voyager.ts";
import type { Metric, Probe } from "./probe.ts";

/** An engine without a probe can still be experimented with, and reports the common metrics. */
export const PROBES: Partial<Record<EngineName, Probe>> = { mindVoyager: voyagerProbe, cars: carsProbe };

const AMOUNT = { kind: "mean", min: 0 } as const;

export const COMMON_METRICS: Metric[] = [
  { key: "turns", title: "Turns played", quantity: AMOUNT },
  { key: "tokens", title: "Tokens a session", quantity: AMOUNT },
  { key: "seconds", title: "Seconds a session", quantity: AMOUNT },
];
