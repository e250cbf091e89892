import { mean } from "simple-statistics";
import { formatValue } from "./figures.ts";
import { difference } from "./interval.ts";
import type { Measures, Metric } from "./probe.ts";
import { valuesOf } from "./summary.ts";

/** Two sessions that happen to agree would give an interval of no width, and a false certainty. */
const FEWEST = 3;

export interface Side {
  name: string;
  sessions: Measures[];
}

export interface Comparison {
  verdict: "differ" | "unclear" | "too-few";
  sentence: string;
  /** One line for each headline metric. */
  evidence: string[];
}

/** Whether two groups differ: whether the 95% interval of a headline metric's difference leaves out zero. */
export function compare(metrics: Metric[], first: Side, second: Side, setting: string): Comparison {
  const pair = `“${first.name}” and “${second.name}”`;
  if (Math.min(first.sessions.length, second.sessions.length) < FEWEST) {
    const sentence = `${setting}, there are too few sessions to compare ${pair}: each needs ${FEWEST}.`;
    return { verdict: "too-few", sentence, evidence: [] };
  }
  const findings = metrics
    .filter(({ rank }) => rank === "headline")
    .map(({ key, title, quantity }) => {
      const [a, b] = [valuesOf(first.sessions, key), valuesOf(second.sessions, key)];
      const { low, high } = difference(quantity, a, b);
      const show = (value: number) => formatValue(quantity, value);
      const differs = low > 0 || high < 0;
      const line =
        `${title}: ${show(mean(a))} against ${show(mean(b))}, ${differs ? "a clear gap" : "no clear gap"} ` +
        `(difference ${show(low)} to ${show(high)}, n = ${a.length} and ${b.length}).`;
      return { differs, line };
    });
  const evidence = findings.map(({ line }) => line);
  return findings.some(({ differs }) => differs)
    ? { verdict: "differ", sentence: `${setting}, ${pair} differ.`, evidence }
    : { verdict: "unclear", sentence: `${setting}, these sessions do not tell ${pair} apart.`, evidence };
}
