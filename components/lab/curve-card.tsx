import { clsx } from "clsx";
import { Download } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Link } from "@/components/ui/link.tsx";
import { Table } from "@/components/ui/table.tsx";
import { useVisit } from "@/components/ui/use-visit.ts";
import { formatSpread, formatValue } from "@/lib/lab/metrics/figures.ts";
import type { Metric } from "@/lib/lab/metrics/probe.ts";
import { CurveChart, SeriesKey } from "./curve-chart.tsx";
import { saveChart } from "./save-chart.ts";
import type { Series } from "./series.ts";
import { sessionsLink } from "./sessions-link.ts";

interface CurveCardProps {
  experimentId: string;
  title: string;
  curve: Metric;
  series: Series[];
  /** The highest value in any chart beside this one, so that all share a scale. */
  highest: number;
}

export function CurveCard({ experimentId, title, curve, series, highest }: CurveCardProps) {
  const figure = useRef<HTMLElement>(null);
  const [open, setOpen] = useState(false);
  const { visit } = useVisit();
  const name = `${curve.title} by turn, ${title}`;
  const linkTo = ({ selection }: Series, turn: number) => sessionsLink(experimentId, { ...selection, turn });
  const turns = Array.from(
    { length: Math.max(...series.map(({ points }) => points.length)) },
    (_, turn) => turn,
  );

  return (
    <figure ref={figure} aria-label={name} className={clsx(CARD, "flex min-w-0 flex-col gap-3 p-4 sm:p-5")}>
      <div className="flex items-center justify-between gap-3">
        <h3 className="min-w-0 font-serif text-xl">{title}</h3>
        <Button
          variant="quiet"
          size="small"
          aria-label={`Save as SVG: ${name}`}
          onClick={() => figure.current && saveChart(figure.current, name)}
        >
          <Download /> SVG
        </Button>
      </div>
      <CurveChart
        curve={curve}
        series={series}
        turns={turns}
        highest={highest}
        onPick={(line, turn) => visit(linkTo(line, turn))}
      />
      <ul className="flex flex-wrap gap-x-5 gap-y-1 text-sm">
        {series.map((line) => (
          <li key={line.label} data-key className="flex items-center gap-1.5">
            <SeriesKey series={line} />
            {`${line.label} (n = ${line.points[0]?.n})`}
          </li>
        ))}
      </ul>
      <details onToggle={(event) => setOpen(event.currentTarget.open)} className="space-y-2">
        <summary className="py-1 text-muted text-sm">As a table</summary>
        {open && (
          <Table label={name}>
            <thead>
              <tr>
                <th scope="col">Turn</th>
                {series.map(({ label }) => (
                  <th key={label} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {turns.map((turn) => (
                <tr key={turn}>
                  <th scope="row">{turn || "Start"}</th>
                  {series.map((line) => {
                    const point = line.points[turn];
                    return (
                      <td key={line.label} className="whitespace-nowrap">
                        {point && (
                          <Link href={linkTo(line, turn)}>
                            <span className="link">{formatValue(curve.quantity, point.value)}</span>{" "}
                            <span className="text-muted text-xs">{formatSpread(curve.quantity, point)}</span>
                          </Link>
                        )}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </details>
    </figure>
  );
}
