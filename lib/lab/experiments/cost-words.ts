import type { Cost } from "./estimate.ts";

export const formatCount = (count: number): string => count.toLocaleString("en");

export function formatDuration(seconds: number): string {
  const [value, unit] =
    seconds < 90 ? [seconds, "second"] : seconds < 5400 ? [seconds / 60, "minute"] : [seconds / 3600, "hour"];
  return Math.round(value).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

export function describeCost({ sessions, calls, tokens, seconds, tokenCap }: Cost): string {
  const cap = tokenCap === null ? "" : ` It halts at ${formatCount(tokenCap)} tokens.`;
  return (
    `Sessions: ${formatCount(sessions)}. Model calls: up to ${formatCount(calls)}. ` +
    `About ${formatCount(tokens)} tokens and ${formatDuration(seconds)}.${cap}`
  );
}
