"use client";

import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";

export interface Sample {
  /** What the axis says, and what the tooltip says. */
  tick: string;
  label: string;
  value: number | null;
}

interface TrendChartProps {
  title: string;
  samples: Sample[];
  max: number;
  unit?: string;
  height: number;
}

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--color-muted)", fontSize: 11 } };
const TOOLTIP = {
  background: "var(--color-surface)",
  borderColor: "var(--color-line)",
  borderRadius: 8,
  fontSize: 12,
};

/** One measure over time. A sample without a value gets no dot. */
export function TrendChart({ title, samples, max, unit = "", height }: TrendChartProps) {
  const spoken = samples.map(({ label, value }) => `${label}: ${value === null ? "none" : value + unit}`);
  return (
    <div role="img" aria-label={`${title}. ${spoken.join("; ")}`}>
      <LineChart
        responsive
        width="100%"
        height={height}
        data={samples}
        accessibilityLayer={false}
        margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis {...AXIS} dataKey="tick" height={20} padding={{ left: 12, right: 12 }} />
        <YAxis {...AXIS} domain={[0, max]} ticks={[0, max / 2, max]} interval={0} width={28} />
        <Tooltip
          contentStyle={TOOLTIP}
          labelFormatter={(_, [entry]) => entry?.payload.label}
          isAnimationActive={false}
        />
        <Line
          dataKey="value"
          name={title}
          unit={unit}
          connectNulls
          isAnimationActive={false}
          stroke="var(--color-accent)"
          strokeWidth={2}
          dot={{ r: 2.5, fill: "var(--color-accent)" }}
        />
      </LineChart>
    </div>
  );
}
