import { loadPage } from "@/app/guard.ts";
import { QueueFilters } from "@/components/review/queue-filters.tsx";
import { QueueList } from "@/components/review/queue-list.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { Pager, pageNumberSchema } from "@/components/ui/pager.tsx";
import { requireStaff } from "@/lib/classroom/permissions.ts";
import { queryOf, queueFilterSchema, reviewQueue, statusOf } from "@/lib/classroom/review/queue.ts";

export const metadata = { title: "Review" };

export default async function QueuePage({ searchParams }: { searchParams: Promise<{ page?: string }> }) {
  const query = await searchParams;
  const [filter, page] = [queueFilterSchema.parse(query), pageNumberSchema.parse(query.page)];
  const { viewer, rows, hasMore } = await loadPage((viewer) => {
    requireStaff(viewer);
    return { viewer, ...reviewQueue(viewer, filter, page) };
  });
  const caughtUp = statusOf(filter) === "waiting" && !filter.search;
  return (
    <>
      <PageHeading title="Review" description="What your classes have handed in or shared." />
      <QueueFilters viewer={viewer} filter={filter} />
      {rows.length > 0 ? (
        <QueueList rows={rows} query={queryOf(filter)} />
      ) : (
        <EmptyState title={caughtUp ? "Nothing waits for you" : "No session matches"}>
          {caughtUp
            ? "Sessions come here when they are handed in, and again when a trainee replies."
            : "Try fewer words, or widen the filters."}
        </EmptyState>
      )}
      <Pager page={page} hasMore={hasMore} query={queryOf(filter)} />
    </>
  );
}
