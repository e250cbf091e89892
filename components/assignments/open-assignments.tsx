import { joinClassAction } from "@/app/(public)/actions.ts";
import { loadPage } from "@/app/guard.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { courseworkOf, isOpen, unreadReviews } from "@/lib/classroom/assignments/coursework.ts";
import { invitationsFor } from "@/lib/classroom/classes/invitations.ts";
import { CourseworkList } from "./coursework-list.tsx";

export async function OpenAssignments() {
  const viewer = await loadPage((viewer) => viewer);
  const open = courseworkOf(viewer).filter(isOpen);
  return (
    <>
      <ClassNews viewer={viewer} />
      {open.length > 0 && (
        <Section title="Set for you">
          <CourseworkList coursework={open} />
        </Section>
      )}
    </>
  );
}

/** Reviews that a trainee has not read, and invitations that they have not taken up. */
export function ClassNews({ viewer }: { viewer: Viewer }) {
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {unreadReviews(viewer).map(({ sessionId, title, clientName }) => (
        <Notice
          key={sessionId}
          tone="accent"
          action={
            <ButtonLink size="small" href={`/review/${sessionId}`}>
              Read the review
            </ButtonLink>
          }
        >
          There is new feedback from your instructor on {title ?? `your session with ${clientName}`}.
        </Notice>
      ))}
      {invitationsFor(viewer).map(({ code, className }) => (
        <Notice
          key={code}
          action={
            <ActionButton size="small" variant="secondary" action={joinClassAction} input={{ code }}>
              Join
            </ActionButton>
          }
        >
          You are invited to {className}. Its instructors could read what they assign, and reset your
          password.
        </Notice>
      ))}
    </div>
  );
}
