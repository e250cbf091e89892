import { gradeText } from "@/components/review/grade-text.ts";
import { WorkFlags } from "@/components/review/work-flags.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Link } from "@/components/ui/link.tsx";
import { Table } from "@/components/ui/table.tsx";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import type { Attempt } from "@/lib/classroom/picture/gradebook.ts";
import { STANDING_WORDS } from "@/lib/classroom/standing.ts";

interface AttemptTableProps {
  assignmentId: string;
  rows: { trainee: Viewer; attempts: Attempt[] }[];
}

export function AttemptTable({ assignmentId, rows }: AttemptTableProps) {
  if (rows.length === 0) {
    return (
      <EmptyState title="Nobody has joined yet">
        Trainees get this assignment as soon as they join the class.
      </EmptyState>
    );
  }
  return (
    <Table label="Attempts">
      <thead>
        <tr>
          <th>Trainee</th>
          <th>Attempts</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ trainee, attempts }) => (
          <tr key={trainee.id}>
            <th scope="row">{trainee.name}</th>
            <td>
              {attempts.length === 0 && <span className="text-muted">Not started</span>}
              {attempts.map((attempt) => (
                <p key={attempt.id} className="flex min-h-7 flex-wrap items-center gap-x-3">
                  <Link href={`/review/${attempt.sessionId}?assignment=${assignmentId}`} className="link">
                    {attempt.standing === "running" ? "Watch live" : STANDING_WORDS[attempt.standing]}
                  </Link>
                  {attempt.grade && gradeText(attempt.grade)}
                  <WorkFlags work={attempt} />
                </p>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
