import { ScrollRegion } from "@/components/ui/scroll-region.tsx";
import { findAssignment } from "@/lib/classroom/assignments/assignment.ts";
import { attemptStatus } from "@/lib/classroom/review/watching.ts";
import { findWork } from "@/lib/classroom/work.ts";
import { AttemptBar } from "./attempt-bar.tsx";

/** For a page that has checked that the session is the viewer's own. */
export function SessionBanner({ sessionId }: { sessionId: string }) {
  const assignmentId = findWork(sessionId)?.assignmentId;
  const assignment = assignmentId && findAssignment(assignmentId);
  if (!assignment) return null;
  const { title, instructions } = assignment;
  return (
    <section aria-label="Assignment" className="border-b bg-sunken/60 text-sm">
      <div className="mx-auto flex max-w-3xl flex-wrap items-start justify-between gap-x-4 px-4 py-1.5 sm:px-6">
        {instructions ? (
          <details className="min-w-0 flex-1 basis-40">
            <summary className="py-0.5 font-medium">{title}: instructions</summary>
            <ScrollRegion label="Instructions" className="max-h-40 whitespace-pre-wrap py-1">
              {instructions}
            </ScrollRegion>
          </details>
        ) : (
          <p className="min-w-0 py-0.5 font-medium">{title}</p>
        )}
        <AttemptBar sessionId={sessionId} first={attemptStatus(sessionId)} />
      </div>
    </section>
  );
}
