import { clsx } from "clsx";
import { Badge } from "@/components/ui/badge.tsx";
import type { CarsMoment } from "@/lib/engines/cars/view.ts";
import { ChangeBadge } from "./change-badge.tsx";

const ARC = "M20 110a90 90 0 0 1 180 0";
/** The most that one turn can take away. Within this of the line, the next turn may be the last. */
const WORST_TURN = 20;

interface GaugeProps {
  moment: CarsMoment;
  threshold: number;
  started: boolean;
}

export function Gauge({ moment: { emotion, change, left }, threshold, started }: GaugeProps) {
  const close = emotion - threshold <= WORST_TURN;
  return (
    <div className="flex flex-col items-center gap-2 text-center">
      <h3 className="eyebrow self-start">Emotion</h3>
      {/* biome-ignore lint/a11y/useSemanticElements: a meter element cannot be drawn as a dial */}
      <svg
        role="meter"
        aria-label="Emotion"
        aria-valuemin={0}
        aria-valuemax={100}
        aria-valuenow={emotion}
        viewBox="0 0 220 130"
        className="w-full max-w-72"
      >
        <g className="fill-none" strokeWidth="12">
          <path d={ARC} className="stroke-line" />
          <path
            d={ARC}
            pathLength={100}
            style={{ strokeDasharray: `${emotion} 100` }}
            className={clsx(
              "motion-safe:transition-all motion-safe:duration-700",
              close ? "stroke-danger" : "stroke-accent",
            )}
          />
        </g>
        <path
          d="M8 110h24"
          strokeWidth="2"
          className="stroke-ink"
          transform={`rotate(${threshold * 1.8} 110 110)`}
        />
        <g textAnchor="middle" className="fill-muted text-[9px]">
          <text x="110" y="102" className="fill-ink font-serif text-[52px]">
            {emotion}
          </text>
          <text x="20" y="125">
            0
          </text>
          <text x="200" y="125">
            100
          </text>
        </g>
      </svg>
      {started && <ChangeBadge change={change} />}
      {close && !left && <Badge tone="danger">One bad turn from walking out</Badge>}
      <p className="text-muted text-sm">
        {left
          ? `At or below ${threshold}, so the client left.`
          : `How the client feels about being here. At ${threshold}, the mark on the dial, they walk out.`}
      </p>
    </div>
  );
}
