import { loadPage } from "@/app/guard.ts";
import { SessionList } from "@/components/history/session-list.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { Pager, pageNumberSchema } from "@/components/ui/pager.tsx";
import { sessionCard } from "@/lib/classroom/history.ts";
import { listSessions } from "@/lib/sessions/store.ts";

export const metadata = { title: "History" };

const PAGE_SIZE = 30;

export default async function HistoryPage({ searchParams }: { searchParams: Promise<{ page?: string }> }) {
  const page = pageNumberSchema.parse((await searchParams).page);
  const sessions = await loadPage((viewer) =>
    listSessions(viewer.id, { limit: PAGE_SIZE + 1, offset: (page - 1) * PAGE_SIZE }).map((session) =>
      sessionCard(viewer, session),
    ),
  );
  return (
    <>
      <PageHeading
        title="History"
        description="Your sessions, latest first. Free practice is yours alone to see."
      />
      {sessions.length > 0 ? (
        <SessionList sessions={sessions.slice(0, PAGE_SIZE)} />
      ) : (
        <EmptyState title="No sessions yet" action={<ButtonLink href="/">Choose a client</ButtonLink>}>
          Each turn is kept as it happens, so you can come back to a session or reread it later.
        </EmptyState>
      )}
      <Pager page={page} hasMore={sessions.length > PAGE_SIZE} />
    </>
  );
}
