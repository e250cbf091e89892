import type { CarsView } from "@/lib/engines/cars/view.ts";

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 392, 8, 130];
const MIN_TURNS = 8;

/** A plain polyline, because a charting library would double the scripts that the session page loads. */
export function EmotionPath({ view: { moments, threshold }, turn }: { view: CarsView; turn: number }) {
  const turns = Math.max(MIN_TURNS, moments.length - 1);
  const x = (index: number) => LEFT + ((RIGHT - LEFT) * index) / turns;
  const y = (emotion: number) => BOTTOM - ((BOTTOM - TOP) * emotion) / 100;
  const emotions = moments.map(({ emotion }) => emotion);
  return (
    <svg
      role="img"
      aria-label={`Emotion at the start and after each turn: ${emotions.join(", ")}`}
      viewBox="0 0 400 150"
    >
      <g className="fill-muted text-[14px] sm:text-[11px]" textAnchor="end">
        {[0, 50, 100].map((level) => (
          <g key={level}>
            <path d={`M${LEFT} ${y(level)}H${RIGHT}`} className="stroke-line" />
            <text x={LEFT - 7} y={y(level) + 4}>
              {level}
            </text>
          </g>
        ))}
        <text x={LEFT} y="147" textAnchor="start">
          Start
        </text>
        <text x={RIGHT} y="147">
          Turn {turns}
        </text>
        <path d={`M${LEFT} ${y(threshold)}H${RIGHT}`} strokeDasharray="4 4" className="stroke-danger" />
        <text x={RIGHT} y={y(threshold) - 4} className="fill-danger">
          Walk-out line
        </text>
      </g>
      <polyline
        points={emotions.map((emotion, index) => `${x(index)},${y(emotion)}`).join(" ")}
        strokeWidth="2"
        strokeLinejoin="round"
        className="fill-none stroke-accent"
      />
      <circle
        cx={x(turn)}
        cy={y(emotions[turn] ?? 0)}
        r="4.5"
        strokeWidth="2"
        className="fill-accent stroke-surface"
      />
    </svg>
  );
}
