import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Table } from "@/components/ui/table.tsx";
import type { Heat, HeatMap } from "@/lib/classroom/picture/heat-map.ts";

/** From a score of 0 to one of 6. The figure is always written too. */
const SHADES = [
  "bg-danger/35",
  "bg-danger/25",
  "bg-danger/12",
  "bg-sunken",
  "bg-accent/15",
  "bg-accent/28",
  "bg-accent/40",
];

export function HeatMapTable({ titles, map: { rows, whole } }: { titles: string[]; map: HeatMap }) {
  if (!whole.some(Boolean)) {
    return (
      <EmptyState as="h3" title="Nothing is scored yet">
        The map fills as sessions are handed in.
      </EmptyState>
    );
  }
  const row = (key: string, name: string, cells: (Heat | undefined)[]) => (
    <tr key={key}>
      <th scope="row" className="sticky left-0 min-w-32 bg-surface">
        {name}
      </th>
      {cells.map((heat, index) => (
        <td key={titles[index]} className={`text-center ${heat ? SHADES[Math.round(heat.mean)] : ""}`}>
          {heat ? `${heat.mean.toFixed(1)}${heat.drafted ? "*" : ""}` : "–"}
        </td>
      ))}
    </tr>
  );
  return (
    <Table label="Skills by trainee">
      <thead>
        <tr className="align-bottom">
          <th className="sticky left-0 bg-surface">Trainee</th>
          {titles.map((title) => (
            <th key={title} className="w-[7.5%] px-1.5! text-center">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="[&>:first-child]:font-semibold">
        {row("whole", "Whole class", whole)}
        {rows.map(({ trainee, cells }) => row(trainee.id, trainee.name, cells))}
      </tbody>
    </Table>
  );
}
