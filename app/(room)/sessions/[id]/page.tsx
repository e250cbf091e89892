import { loadPage } from "@/app/guard.ts";
import { SessionBanner } from "@/components/assignments/session-banner.tsx";
import { Room } from "@/components/session/room.tsx";
import { SessionProvider } from "@/components/session/session-context.tsx";
import { requireOwnSession, sightInRoom } from "@/lib/classroom/permissions.ts";
import { isFormulationOpen } from "@/lib/feedback/formulation/store.ts";
import { readHints } from "@/lib/feedback/hints.ts";
import { modelStatus } from "@/lib/model/current.ts";
import { lineToRetry } from "@/lib/sessions/branch.ts";
import { isFirstUse } from "@/lib/sessions/first-use.ts";
import { readLog } from "@/lib/sessions/store.ts";
import { briefOf, viewOf } from "@/lib/sessions/view.ts";

export const metadata = { title: "Session" };

export default async function SessionPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const { seed, room } = await loadPage((viewer) => {
    const session = requireOwnSession(viewer, id);
    const { mode, branchTurn } = session;
    const log = readLog(session);
    const view = viewOf(log, sightInRoom(viewer, session));
    return {
      seed: {
        sessionId: id,
        brief: briefOf(log),
        view,
        touring: !log.ending && isFirstUse(session),
        opening: log.open ? undefined : lineToRetry(session),
      },
      room: { mode, branchTurn, hint: readHints(id).at(-1), formulationOpen: isFormulationOpen(session) },
    };
  });
  const { readsAhead } = modelStatus();
  return (
    <SessionProvider key={id} seed={{ ...seed, readsAhead }}>
      <Room {...room} banner={<SessionBanner sessionId={id} />} />
    </SessionProvider>
  );
}
