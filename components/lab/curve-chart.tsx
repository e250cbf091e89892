import { Area, CartesianGrid, ComposedChart, Line, Symbols, Tooltip, XAxis, YAxis } from "recharts";
import { formatSpread, formatValue } from "@/lib/lab/metrics/figures.ts";
import type { Metric } from "@/lib/lab/metrics/probe.ts";
import { lookOf, type Series } from "./series.ts";

interface CurveChartProps {
  curve: Metric;
  series: Series[];
  turns: number[];
  highest: number;
  onPick(series: Series, turn: number): void;
}

type Row = { turn: number };

const AXIS = {
  tick: { fill: "var(--color-muted)", fontSize: 12 },
  tickLine: false,
  stroke: "var(--color-edge)",
};

/** Its table, which has the same figures and links, is the way in for a keyboard or a screen reader. */
export function CurveChart({ curve: { quantity }, series, turns, highest, onPick }: CurveChartProps) {
  const top = quantity.kind === "share" ? 1 : (quantity.max ?? Math.ceil(highest));
  return (
    <div aria-hidden data-chart>
      <ComposedChart
        responsive
        accessibilityLayer={false}
        className="h-64 w-full"
        data={turns.map((turn) => ({ turn }))}
        margin={{ top: 10, right: 12, bottom: 0, left: 0 }}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          {...AXIS}
          dataKey="turn"
          height={40}
          tickFormatter={(turn) => (turn === 0 ? "Start" : turn)}
          label={{ value: "Turn", position: "insideBottom", ...AXIS.tick }}
        />
        <YAxis
          {...AXIS}
          axisLine={false}
          width={44}
          domain={[0, top]}
          tickCount={top > 1 && top < 10 ? top + 1 : 5}
          tickFormatter={(value) => formatValue(quantity, value)}
        />
        {series.map((line) => (
          <Area
            key={line.label}
            dataKey={({ turn }: Row) => {
              const point = line.points[turn];
              return point && [point.low ?? point.value, point.high ?? point.value];
            }}
            stroke="none"
            fill={lookOf(line).colour}
            fillOpacity={line.selection.only ? 0.05 : 0.13}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        {series.map((line) => (
          <Line
            key={line.label}
            dataKey={({ turn }: Row) => line.points[turn]?.value}
            stroke={lookOf(line).colour}
            strokeDasharray={lookOf(line).dashes}
            strokeWidth={2}
            activeDot={false}
            isAnimationActive={false}
            dot={({ cx, cy, index }) =>
              line.points[index] && (
                // biome-ignore lint/a11y/noStaticElementInteractions: the chart's table has the same links
                <g
                  key={index}
                  data-point={`${line.label} ${index}`}
                  className="cursor-pointer"
                  onClick={() => onPick(line, index)}
                >
                  <circle cx={cx} cy={cy} r={11} fillOpacity={0} />
                  <Mark series={line} x={cx} y={cy} size={turns.length > 30 ? 12 : 44} />
                </g>
              )
            }
          />
        ))}
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: "var(--color-edge)" }}
          content={({ label }) => (
            <div className="flex flex-col gap-1 rounded-xl border bg-surface px-3 py-2 text-xs shadow-lg">
              <p className="font-medium">{label ? `After turn ${label}` : "At the start"}</p>
              {series.map((line) => {
                const point = line.points[Number(label)];
                return (
                  point && (
                    <p key={line.label} className="flex items-center gap-1.5">
                      <SeriesKey series={line} /> {formatValue(quantity, point.value)}
                      <span className="text-muted">{formatSpread(quantity, point)}</span>
                    </p>
                  )
                );
              })}
            </div>
          )}
        />
      </ComposedChart>
    </div>
  );
}

function Mark({ series, x, y, size }: { series: Series; x?: number; y?: number; size: number }) {
  const { shape, fill, colour } = lookOf(series);
  return <Symbols cx={x} cy={y} type={shape} size={size} fill={fill} stroke={colour} strokeWidth={1.5} />;
}

export function SeriesKey({ series }: { series: Series }) {
  const { colour, dashes } = lookOf(series);
  return (
    <svg aria-hidden="true" width={30} height={14} className="shrink-0">
      <line x1={0} x2={30} y1={7} y2={7} stroke={colour} strokeWidth={2} strokeDasharray={dashes} />
      <Mark series={series} x={15} y={7} size={44} />
    </svg>
  );
}
