import { redirect } from "next/navigation";
import { loadPage } from "@/app/guard.ts";
import { WorkNote } from "@/components/assignments/work-note.tsx";
import { Debrief } from "@/components/debrief/debrief.tsx";
import { DebriefHeading } from "@/components/debrief/debrief-heading.tsx";
import { Gate } from "@/components/debrief/gate.tsx";
import { sessionCard } from "@/lib/classroom/history.ts";
import { mayOpenAnswers, maySkipFormulation, requireReadableSession } from "@/lib/classroom/permissions.ts";
import { comparisonsOf } from "@/lib/feedback/attempts.ts";
import { loadDebrief } from "@/lib/feedback/debrief.ts";
import { isFormulationOpen, readFormulation } from "@/lib/feedback/formulation/store.ts";
import { Problem } from "@/lib/problem.ts";
import { readLog } from "@/lib/sessions/store.ts";
import { briefOf, viewOf } from "@/lib/sessions/view.ts";
import { seesAnswers } from "../access.ts";

export const metadata = { title: "Debrief" };

export default async function DebriefPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const { viewer, session, own } = await loadPage((viewer) => {
    const session = requireReadableSession(viewer, id);
    const own = session.userId === viewer.id && session.origin === "practice";
    if (!own && !seesAnswers(viewer, session)) throw new Problem("not_found");
    return { viewer, session, own };
  });
  if (own && !session.ending) redirect(`/sessions/${id}`);

  const heading = (
    <>
      <DebriefHeading session={sessionCard(viewer, session)} />
      {own && <WorkNote sessionId={id} />}
    </>
  );
  if (seesAnswers(viewer, session)) {
    const comparisons = own && comparisonsOf(session, (attempt) => seesAnswers(viewer, attempt));
    return (
      <Debrief
        debrief={loadDebrief(session)}
        header={heading}
        own={comparisons ? { comparisons } : undefined}
      />
    );
  }

  const { entries, handedInAt } = readFormulation(id);
  const log = readLog(session);
  return (
    <>
      {heading}
      <Gate
        sessionId={id}
        brief={briefOf(log)}
        turns={viewOf(log, "dialogue").turns}
        draft={isFormulationOpen(session) ? entries : undefined}
        handedIn={handedInAt !== null}
        mayOpen={mayOpenAnswers(viewer, session)}
        maySkip={maySkipFormulation(viewer, session)}
      />
    </>
  );
}
