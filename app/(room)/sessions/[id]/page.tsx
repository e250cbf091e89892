import { loadPage } from "@/app/guard.ts";
import { SessionBanner } from "@/components/assignments/session-banner.tsx";
import { Room } from "@/components/session/room.tsx";
import { SessionProvider } from "@/components/session/session-context.tsx";
import { requireOwnSession, sightInRoom } from "@/lib/classroom/permissions.ts";
import { readLog } from "@/lib/sessions/store.ts";
import { briefOf, viewOf } from "@/lib/sessions/view.ts";

export const metadata = { title: "Session" };

export default async function SessionPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const { brief, view, mode } = await loadPage((viewer) => {
    const session = requireOwnSession(viewer, id);
    const log = readLog(session);
    return { brief: briefOf(log), view: viewOf(log, sightInRoom(viewer, session)), mode: session.mode };
  });
  return (
    <SessionProvider key={id} seed={{ sessionId: id, brief, view }}>
      <Room mode={mode} banner={<SessionBanner sessionId={id} />} />
    </SessionProvider>
  );
}
