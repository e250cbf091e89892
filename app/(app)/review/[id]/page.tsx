import { loadPage } from "@/app/guard.ts";
import { LiveView } from "@/components/review/live-view.tsx";
import { ReceivedReview } from "@/components/review/received-review.tsx";
import { ReviewScreen } from "@/components/review/review-screen.tsx";
import {
  requireDiscussableWork,
  requireReadableSession,
  requireTaughtWork,
} from "@/lib/classroom/permissions.ts";
import { queueFilterSchema } from "@/lib/classroom/review/queue.ts";
import { watch } from "@/lib/classroom/review/watching.ts";
import { findWork } from "@/lib/classroom/work.ts";

export const metadata = { title: "Review" };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<object>;
}

/** One address for a piece of work: live while it runs, then its review, which its trainee reads once released. */
export default async function ReviewPage({ params, searchParams }: Props) {
  const { id } = await params;
  const filter = queueFilterSchema.parse(await searchParams);
  return loadPage((viewer) => {
    if (findWork(id)?.standing === "running") {
      const work = requireTaughtWork(viewer, id);
      return <LiveView key={id} work={work} first={watch(viewer, work)} />;
    }
    const shown = {
      viewer,
      work: requireDiscussableWork(viewer, id),
      session: requireReadableSession(viewer, id),
    };
    return shown.work.userId === viewer.id ? (
      <ReceivedReview {...shown} />
    ) : (
      <ReviewScreen {...shown} filter={filter} />
    );
  });
}
