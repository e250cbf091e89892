import { Table } from "@/components/ui/table.tsx";
import { type Attempt, counting, type Gradebook } from "@/lib/classroom/picture/gradebook.ts";
import { STANDING_WORDS } from "@/lib/classroom/standing.ts";

// A class has a thousand cells or more, so they hold plain links, which cost the browser nothing to start.

export function GradebookTable({ book: { assignments, rows } }: { book: Gradebook }) {
  return (
    <Table label="Gradebook">
      <thead>
        <tr>
          <th className="sticky left-0 bg-surface">Trainee</th>
          <th>Mean</th>
          {assignments.map(({ id, title }) => (
            <th key={id} className="min-w-28">
              <a href={`/assignments/${id}`} className="hover:underline">
                {title}
              </a>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ trainee, cells, mean }) => (
          <tr key={trainee.id}>
            <th scope="row" className="sticky left-0 min-w-32 bg-surface">
              {trainee.name}
            </th>
            <td className="font-medium">{mean?.toFixed(1) ?? "–"}</td>
            {cells.map((attempts, index) => (
              <td key={assignments[index]?.id}>{entryOf(counting(attempts))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function entryOf(attempt: Attempt | undefined) {
  if (!attempt) return "–";
  const { sessionId, grade, standing, late } = attempt;
  return (
    <a href={`/review/${sessionId}`} className={grade && standing !== "released" ? "link italic" : "link"}>
      {`${grade?.mean.toFixed(1) ?? STANDING_WORDS[standing]}${late ? " (late)" : ""}`}
    </a>
  );
}
