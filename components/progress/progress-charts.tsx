import { clsx } from "clsx";
import { sum } from "simple-statistics";
import { type Sample, TrendChart } from "@/components/charts/trend-chart.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Link } from "@/components/ui/link.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { Table } from "@/components/ui/table.tsx";
import { capitalised } from "@/components/ui/words.ts";
import { FORM_TITLES, type Form, LEVELS } from "@/lib/engines/reading/levels.ts";
import type { Point } from "@/lib/feedback/progress/points.ts";
import { MAX_SCORE, MAX_TOTAL, totalOf } from "@/lib/feedback/rubric/items.ts";
import type { RubricItem } from "@/lib/feedback/rubric/rubric.ts";

const SMALL_CHARTS = "grid grid-cols-2 gap-3 md:grid-cols-3 lg:grid-cols-4";

function shareOf(code: Form, { counts }: Point): number | undefined {
  const count = counts?.find((each) => each.code === code)?.count ?? 0;
  return counts && Math.round((100 * count) / sum(counts.map((each) => each.count)));
}

export function ProgressCharts({ points, items }: { points: Point[]; items: RubricItem[] }) {
  const samples = (measure: (point: Point) => number | null | undefined, among = points): Sample[] =>
    among.map((point) => {
      const tick = String(points.indexOf(point) + 1);
      return {
        tick,
        label: `Session ${tick}, ${point.clientName}, ${point.preset}`,
        value: measure(point) ?? null,
      };
    });
  const courses = [...new Set(points.map(({ course }) => course.title))];
  return (
    <>
      <Section
        title="How far the client came"
        description="At the end of each session. A hard client may not move for a skilled therapist."
      >
        <div className="grid gap-3 md:auto-cols-fr md:grid-flow-col">
          {courses.map((title) => {
            const among = points.filter(({ course }) => course.title === title);
            return (
              <Trend
                key={title}
                title={title}
                samples={samples(({ course }) => course.end, among)}
                max={100}
                height={180}
              />
            );
          })}
        </div>
      </Section>
      <Section
        title="Rubric"
        description="The model's draft scores. An item that was not observed has no dot."
      >
        <div className={SMALL_CHARTS}>
          {items.map(({ id, title }) => (
            <Trend key={id} title={title} samples={samples(({ scores }) => scores[id])} max={MAX_SCORE} />
          ))}
        </div>
      </Section>
      <Section title="Kinds of line" description="Each as a share of your turns.">
        <div className={SMALL_CHARTS}>
          {LEVELS.form.map((code) => (
            <Trend
              key={code}
              title={FORM_TITLES[code]}
              samples={samples((point) => shareOf(code, point))}
              max={100}
              unit="%"
            />
          ))}
        </div>
      </Section>
      <Section title="The sessions">
        <SessionTable points={points} />
      </Section>
    </>
  );
}

function Trend({
  height = 96,
  ...chart
}: {
  title: string;
  samples: Sample[];
  max: number;
  unit?: string;
  height?: number;
}) {
  const latest = chart.samples.findLast(({ value }) => value !== null);
  return (
    <div className={clsx(CARD, "flex min-w-0 flex-col justify-between gap-1 p-3.5")}>
      <div className="flex items-baseline justify-between gap-2">
        <h3 className="min-w-0 font-medium text-sm">{chart.title}</h3>
        {latest && (
          <p className="font-serif text-2xl leading-none">
            <span className="sr-only">Latest: </span>
            {latest.value}
            {chart.unit}
          </p>
        )}
      </div>
      {latest ? (
        <TrendChart {...chart} height={height} />
      ) : (
        <p className="grid place-items-center text-muted text-sm" style={{ height }}>
          Nothing yet
        </p>
      )}
    </div>
  );
}

function SessionTable({ points }: { points: Point[] }) {
  return (
    <Table label="Sessions on these charts">
      <thead>
        <tr>
          {["Session", "Finished", "Preset", "At the end", `Rubric, of ${MAX_TOTAL}`].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody className="whitespace-nowrap">
        {points.map(({ id, clientName, at, preset, course, scores }, index) => (
          <tr key={id}>
            <th scope="row">
              <Link href={`/sessions/${id}/debrief`} className="link">
                {index + 1}. {clientName}
              </Link>
            </th>
            <td>
              <LocalTime value={at} />
            </td>
            <td>{capitalised(preset)}</td>
            <td>
              {course.title}: {course.end} of 100
            </td>
            <td>{totalOf(scores) ?? "No total"}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
