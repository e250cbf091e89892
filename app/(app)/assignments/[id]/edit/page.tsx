import { loadPage } from "@/app/guard.ts";
import { EditAssignmentForm } from "@/components/assignments/edit-assignment-form.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { Card } from "@/components/ui/card.tsx";
import { FormPage } from "@/components/ui/form-page.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { requireTaughtAssignment } from "@/lib/classroom/permissions.ts";
import { deleteAssignmentAction } from "../../actions.ts";

export const metadata = { title: "Edit assignment" };

export default async function EditAssignmentPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const assignment = await loadPage((viewer) => requireTaughtAssignment(viewer, id));
  return (
    <FormPage>
      <BackLink href={`/assignments/${id}`}>{assignment.title}</BackLink>
      <PageHeading
        title="Edit assignment"
        description="Changes hold at once, also for attempts under way. The client and the mode stay as they were set."
      />
      <Card>
        <EditAssignmentForm assignment={assignment} />
      </Card>
      <ActionButton
        variant="danger"
        className="self-start"
        action={deleteAssignmentAction}
        input={{ assignmentId: id }}
        next={`/classes/${assignment.classId}`}
        confirm={{
          title: `Delete ${assignment.title}?`,
          text: "Its grades and comments go for good. Trainees keep their sessions as private practice, and can open the answers.",
          button: "Delete for good",
        }}
      >
        Delete assignment
      </ActionButton>
    </FormPage>
  );
}
