import { createHash } from "node:crypto";
import { mean, quantile } from "simple-statistics";
import type { Estimate } from "../metrics/interval.ts";

const RESAMPLES = 1000;

/** A number that looks random and is the same for the same keys, so that a run can be repeated. */
export const draw = (...keys: number[]) => createHash("sha256").update(keys.join()).digest().readUInt32BE();

/** A statistic with its 95% percentile bootstrap interval. Each group is resampled by itself. */
export function bootstrapped<Item>(
  groups: Item[][],
  statistic: (...groups: Item[][]) => number,
): Estimate | undefined {
  if (groups.some((group) => group.length === 0)) return undefined;
  const resampled = Array.from({ length: RESAMPLES }, (_, round) =>
    statistic(
      ...groups.map((group, order) =>
        group.flatMap((_, index) => {
          const at = draw(round, order, index) % group.length;
          return group.slice(at, at + 1);
        }),
      ),
    ),
  );
  const [low, high] = [quantile(resampled, 0.025), quantile(resampled, 0.975)];
  return { value: statistic(...groups), low, high, n: groups.flat().length };
}

/** The chance that one of the better group scores above one of the worse. A tie counts half, so 0.5 is guessing. */
export function auc(better: number[], worse: number[]): Estimate | undefined {
  return bootstrapped([better, worse], (highs, lows) =>
    mean(highs.flatMap((high) => lows.map((low) => (Math.sign(high - low) + 1) / 2))),
  );
}
