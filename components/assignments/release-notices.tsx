import { releaseAnswersAction, releaseGradesAction } from "@/app/(app)/assignments/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Assignment } from "@/lib/classroom/assignments/assignment.ts";

/** What an instructor still holds back from the class, each with the button that lets it go. */
export function ReleaseNotices({ assignment, graded }: { assignment: Assignment; graded: number }) {
  const input = { assignmentId: assignment.id };
  const sealed = assignment.mode === "exam" && !assignment.releasedAt;
  const grades = {
    title: `Release ${counted(graded, "grade")}?`,
    text: `Those trainees see their scores and your comments${sealed ? ", and the exam's answers too" : ""}. This cannot be undone.`,
    button: "Release now",
  };
  const answers = {
    title: "End the exam?",
    text: "Attempts under way end now, no more can start, and everyone can open their debrief. This cannot be undone.",
    button: "End and release",
  };
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {graded > 0 && (
        <Notice
          tone="accent"
          action={
            <ActionButton size="small" action={releaseGradesAction} input={input} confirm={grades}>
              Release grades
            </ActionButton>
          }
        >
          Graded, and not released yet: {counted(graded, "session")}.
        </Notice>
      )}
      {sealed && (
        <Notice
          action={
            <ActionButton
              size="small"
              variant="secondary"
              action={releaseAnswersAction}
              input={input}
              confirm={answers}
            >
              Release the answers
            </ActionButton>
          }
        >
          The answers and debriefs are hidden, and the class cannot practise with {assignment.clientName}.
        </Notice>
      )}
    </div>
  );
}
