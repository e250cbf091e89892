import { ExamBadge, TermsLine } from "@/components/assignments/terms-line.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { LinkList, LinkRow } from "@/components/ui/link-list.tsx";
import { progressOf } from "@/lib/classroom/picture/progress.ts";
import { type ClassPageProps, loadTaughtClass } from "./taught-class.ts";

export const metadata = { title: "Assignments" };

export default async function AssignmentsPage(props: ClassPageProps) {
  const { assignments, trainees } = progressOf((await loadTaughtClass(props)).id);
  if (assignments.length === 0) {
    return (
      <EmptyState title="Nothing is set yet">
        An assignment gives everyone the same client under the same settings, as coached practice or as an
        exam.
      </EmptyState>
    );
  }
  return (
    <LinkList label="Assignments">
      {assignments.map(({ assignment, handedIn, waiting }) => (
        <LinkRow
          key={assignment.id}
          href={`/assignments/${assignment.id}`}
          title={assignment.title}
          badges={
            <>
              <ExamBadge assignment={assignment} />
              {waiting > 0 && <Badge tone="accent">{waiting} to review</Badge>}
            </>
          }
          aside={`${handedIn} of ${trainees} handed in`}
        >
          <TermsLine assignment={assignment} />
        </LinkRow>
      ))}
    </LinkList>
  );
}
