import { releaseWorkAction } from "@/app/(app)/review/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import type { Work } from "@/lib/classroom/work.ts";

interface ReleaseButtonProps {
  work: Work;
  graded: boolean;
  /** Whether the trainee is still kept from the exam's answers. */
  sealed: boolean;
}

/** It asks first only when there is something to warn of, since a reviewer presses it eighty times a week. */
export function ReleaseButton({
  work: { sessionId, trainee, releasedAt },
  graded,
  sealed,
}: ReleaseButtonProps) {
  if (releasedAt) return null;
  const warnings = [
    !graded && "There is no grade yet, so they would get your comments alone.",
    sealed &&
      "This also shows them the exam's answers and ends their attempts, while others may still be sitting it.",
  ].filter(Boolean);
  const confirm = { title: `Release to ${trainee}?`, text: warnings.join(" "), button: "Release now" };
  return (
    <ActionButton
      action={releaseWorkAction}
      input={{ sessionId }}
      confirm={warnings.length > 0 ? confirm : undefined}
    >
      Release
    </ActionButton>
  );
}
