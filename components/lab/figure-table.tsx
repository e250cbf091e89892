import { Link } from "@/components/ui/link.tsx";
import { Table } from "@/components/ui/table.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Results } from "@/lib/lab/experiments/results.ts";
import { formatSpread, formatValue } from "@/lib/lab/metrics/figures.ts";
import type { Metric } from "@/lib/lab/metrics/probe.ts";
import type { Figure } from "@/lib/lab/metrics/summary.ts";
import { sessionsLink } from "./sessions-link.ts";

export function FigureTable({
  experimentId,
  results: { metrics, groups },
}: {
  experimentId: string;
  results: Results;
}) {
  const details = metrics.filter(({ rank }) => rank === "detail");
  const table = (label: string, rows: Metric[]) => (
    <Table label={label}>
      <thead>
        <tr>
          <th scope="col" className="sticky left-0 bg-surface">
            Measure
          </th>
          {groups.map(({ place, labels, sessions, failed }) => (
            <th key={`${place.preset} ${place.therapist}`} scope="col" className="min-w-36 align-top">
              <span className="block font-normal font-serif text-ink text-lg">{labels.preset}</span>
              {labels.therapist} ·{" "}
              <Link className="link" href={sessionsLink(experimentId, place)}>
                {counted(sessions, "session")}
                {failed > 0 && `, ${failed} failed`}
              </Link>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="align-top">
        {rows.map((metric) => (
          <tr key={metric.key}>
            <th scope="row" className="sticky left-0 min-w-32 max-w-72 bg-surface">
              {metric.title}
            </th>
            {groups.map(({ place, figures }) => (
              <td key={`${place.preset} ${place.therapist}`}>
                <FigureText metric={metric} figure={figures[metric.key]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
  return (
    <>
      {table(
        "Figures",
        metrics.filter((metric) => !details.includes(metric)),
      )}
      {details.length > 0 && (
        <details className="space-y-3">
          <summary className="py-1 text-muted text-sm">In more detail</summary>
          {table("Detailed figures", details)}
        </details>
      )}
    </>
  );
}

function FigureText({ metric: { quantity }, figure }: { metric: Metric; figure?: Figure }) {
  if (!figure) return null;
  return (
    <>
      {figure.value !== null && (
        <>
          <span className="block font-medium">{formatValue(quantity, figure.value)}</span>
          <span className="block text-muted text-xs">{formatSpread(quantity, figure)}</span>
        </>
      )}
      {figure.note && <span className="block max-w-64 text-muted text-xs italic">{figure.note}</span>}
    </>
  );
}
