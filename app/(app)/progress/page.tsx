import { z } from "zod";
import { loadPage } from "@/app/guard.ts";
import { Filters } from "@/components/progress/filters.tsx";
import { NextPractice } from "@/components/progress/next-practice.tsx";
import { ProgressCharts } from "@/components/progress/progress-charts.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { counted } from "@/components/ui/words.ts";
import { sightOf } from "@/lib/classroom/permissions.ts";
import { practiceCases } from "@/lib/classroom/practice.ts";
import { firstAttempts, MAX_POINTS, pointOf } from "@/lib/feedback/progress/points.ts";
import { suggestNext } from "@/lib/feedback/progress/suggestion.ts";
import { rubricItems } from "@/lib/feedback/rubric/rubric.ts";
import type { Session } from "@/lib/sessions/store.ts";

export const metadata = { title: "Progress" };

const filterSchema = z.object({ client: z.string().catch(""), preset: z.string().catch("") });

const pointsOf = (latestFirst: Session[]) => latestFirst.slice(0, MAX_POINTS).map(pointOf).reverse();

export default async function ProgressPage({ searchParams }: { searchParams: Promise<object> }) {
  const filter = filterSchema.parse(await searchParams);
  const viewer = await loadPage((viewer) => viewer);
  const finished = firstAttempts(viewer.id);
  const opened = finished.filter((session) => sightOf(viewer, session) === "answers");
  const chosen = opened.filter(
    ({ caseId, preset }) => (filter.client || caseId) === caseId && (filter.preset || preset) === preset,
  );
  const points = pointsOf(chosen);
  const suggestion = suggestNext(
    chosen.length === opened.length ? points : pointsOf(opened),
    practiceCases(viewer),
  );
  const waiting = finished.length - opened.length;
  const toHistory = (
    <ButtonLink href="/history" variant="secondary" size="small">
      Go to History
    </ButtonLink>
  );

  return (
    <>
      <PageHeading
        title="Progress"
        description="Your finished sessions over time. A moment that you tried again with the answers in hand does not count."
      />
      {waiting > 0 && (
        <Notice action={toHistory}>
          Not shown until the debrief is opened: {counted(waiting, "finished session")}.
        </Notice>
      )}
      {suggestion && <NextPractice suggestion={suggestion} />}
      {opened.length === 0 ? (
        <EmptyState title="Nothing to chart yet" action={<ButtonLink href="/">Choose a client</ButtonLink>}>
          Finish a session and open its debrief, and it becomes your first point here.
        </EmptyState>
      ) : (
        <Filters
          {...filter}
          sessions={opened}
          summary={`${chosen.length > MAX_POINTS ? `The latest ${MAX_POINTS} of ` : ""}${counted(chosen.length, "session")}`}
        />
      )}
      {points.length > 0 && <ProgressCharts points={points} items={rubricItems()} />}
    </>
  );
}
