"use client";

import { useRouter } from "next/navigation";
import { useCallback, useEffect, useState } from "react";
import { watchAction } from "@/app/(app)/review/actions.ts";
import { Panel } from "@/components/panels/panel.tsx";
import { Transcript } from "@/components/session/transcript.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { ScrollRegion } from "@/components/ui/scroll-region.tsx";
import { usePoll } from "@/components/ui/use-poll.ts";
import type { Work } from "@/lib/classroom/work.ts";
import type { SessionView } from "@/lib/sessions/view.ts";

const POLL_MS = 1000;

/** A session as it happens. When it ends, its review takes this screen's place. */
export function LiveView({ work, first }: { work: Work; first: SessionView }) {
  const { sessionId, trainee, title, clientName } = work;
  const router = useRouter();
  const [view, setView] = useState(first);
  const ask = useCallback(() => watchAction({ sessionId }), [sessionId]);
  usePoll(ask, view.ending ? undefined : POLL_MS, setView);
  useEffect(() => {
    if (view.ending) router.refresh();
  }, [view.ending, router]);

  return (
    <>
      <PageHeading
        title={
          <>
            {trainee} <Badge tone="accent">Live</Badge>
          </>
        }
        description={`${title}, with ${clientName}. ${trainee} can see that you are watching.`}
      />
      <div className="grid items-start gap-8 lg:grid-cols-[minmax(0,1fr)_minmax(0,28rem)]">
        <ScrollRegion
          label="Dialogue"
          className="relative flex max-h-[70dvh] flex-col-reverse rounded-2xl border p-5"
        >
          <Transcript clientName={clientName} view={view} />
          {view.turns.length === 0 && !view.open && <p className="text-muted">Nothing has been said yet.</p>}
        </ScrollRegion>
        {view.panel && (
          <aside
            aria-label={`Inside ${clientName}`}
            className="flex flex-col gap-3 rounded-2xl bg-sunken/60 p-4"
          >
            <h2 className="font-serif text-xl">Inside {clientName}</h2>
            <Panel view={view.panel} turn={view.turns.length} live />
          </aside>
        )}
      </div>
    </>
  );
}
