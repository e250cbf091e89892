import { GradebookTable } from "@/components/classes/gradebook-table.tsx";
import { DownloadLink } from "@/components/ui/download-link.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { gradebook } from "@/lib/classroom/picture/gradebook.ts";
import { type ClassPageProps, loadTaughtClass } from "../taught-class.ts";

export const metadata = { title: "Gradebook" };

export default async function GradebookPage(props: ClassPageProps) {
  const { id } = await loadTaughtClass(props);
  const book = gradebook(id);
  if (book.rows.length === 0 || book.assignments.length === 0) {
    return (
      <EmptyState title="No grades yet">
        The gradebook fills once the class has trainees and an assignment.
      </EmptyState>
    );
  }
  return (
    <Section
      title="Gradebook"
      description="A grade is the mean of your rubric scores, from 0 to 6, in a trainee's best attempt. One in italics is not released yet."
      actions={
        <>
          <DownloadLink href={`/classes/${id}/gradebook/export`}>Grades (CSV)</DownloadLink>
          <DownloadLink href={`/classes/${id}/gradebook/export?sheet=scores`}>Every score (CSV)</DownloadLink>
        </>
      }
    >
      <GradebookTable book={book} />
    </Section>
  );
}
