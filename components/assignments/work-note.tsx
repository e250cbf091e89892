import { shareSessionAction, unshareSessionAction } from "@/app/(app)/review/actions.ts";
import { loadPage } from "@/app/guard.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { classesOf, findClass } from "@/lib/classroom/classes/class.ts";
import { findWork, type Work } from "@/lib/classroom/work.ts";

const NEWS = {
  running: "is under way",
  formulating: "counts as handed in once you hand in your formulation",
  handedIn: "is handed in. You will be told here when it has been reviewed",
  released: "has been reviewed",
};

/** Who else can read a session, for the top of a page that has checked that it is the viewer's own. */
export async function WorkNote({ sessionId }: { sessionId: string }) {
  const work = findWork(sessionId);
  if (work) return <WorkStanding work={work} />;
  const attended = (await loadPage(classesOf)).filter(({ role }) => role === "trainee");
  if (attended.length === 0) return null;
  const buttons = attended.map(({ id, name }) => (
    <ActionButton
      key={id}
      size="small"
      variant="secondary"
      className="max-w-full"
      action={shareSessionAction}
      input={{ sessionId, classId: id }}
    >
      {attended.length > 1 ? `Share with ${name}` : "Share with your instructor"}
    </ActionButton>
  ));
  return (
    <Notice className="print:hidden" action={<div className="flex flex-wrap gap-2">{buttons}</div>}>
      This session is private.
    </Notice>
  );
}

function WorkStanding({ work: { sessionId, classId, title, standing } }: { work: Work }) {
  const actions = (
    <>
      {standing === "released" && (
        <ButtonLink size="small" href={`/review/${sessionId}`}>
          Read the review
        </ButtonLink>
      )}
      {!title && (
        <ActionButton
          size="small"
          variant="secondary"
          action={unshareSessionAction}
          input={{ sessionId }}
          confirm={{
            title: "Make it private again?",
            text: "Any comments and scores on it are deleted.",
            button: "Make private",
          }}
        >
          Stop sharing
        </ActionButton>
      )}
    </>
  );
  return (
    <Notice tone="accent" className="print:hidden" action={actions}>
      {title ? `${title} ${NEWS[standing]}.` : `Shared with the instructors of ${findClass(classId)?.name}.`}
    </Notice>
  );
}
