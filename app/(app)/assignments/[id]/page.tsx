import { loadPage } from "@/app/guard.ts";
import { AttemptTable } from "@/components/assignments/attempt-table.tsx";
import { ReleaseNotices } from "@/components/assignments/release-notices.tsx";
import { ExamBadge, TermsLine } from "@/components/assignments/terms-line.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { capitalised } from "@/components/ui/words.ts";
import { pinnedSetup } from "@/lib/classroom/assignments/assignment.ts";
import { requireTaughtAssignment, requireTeaches } from "@/lib/classroom/permissions.ts";
import { gradebook } from "@/lib/classroom/picture/gradebook.ts";
import { engineOf } from "@/lib/engines/registry.ts";

export const metadata = { title: "Assignment" };

export default async function AssignmentPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const { assignment, taught } = await loadPage((viewer) => {
    const assignment = requireTaughtAssignment(viewer, id);
    return { assignment, taught: requireTeaches(viewer, assignment.classId) };
  });
  const { engine, preset } = pinnedSetup(id);
  const rows = gradebook(taught.id, [assignment]).rows.map(({ trainee, cells }) => ({
    trainee,
    attempts: cells.flat(),
  }));
  const graded = rows
    .flatMap(({ attempts }) => attempts)
    .filter(({ grade, releasedAt }) => grade && !releasedAt);
  return (
    <>
      <BackLink href={`/classes/${taught.id}`}>{taught.name}</BackLink>
      <PageHeading
        title={
          <>
            {assignment.title} <ExamBadge assignment={assignment} />
          </>
        }
        description={
          <>
            {engineOf(engine).title} · {capitalised(preset)}
            <br />
            <TermsLine assignment={assignment} />
          </>
        }
        actions={
          <>
            <ButtonLink variant="secondary" href={`/assignments/${id}/edit`}>
              Edit
            </ButtonLink>
            <ButtonLink href={`/review?class=${taught.id}&assignment=${id}`}>Open its queue</ButtonLink>
          </>
        }
      />
      {assignment.instructions && (
        <p className="whitespace-pre-wrap font-serif text-lg">{assignment.instructions}</p>
      )}
      <ReleaseNotices assignment={assignment} graded={graded.length} />
      <AttemptTable assignmentId={id} rows={rows} />
    </>
  );
}
