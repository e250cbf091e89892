import { useState } from "react";
import { PanelInside } from "@/components/panels/panel.tsx";
import { TherapistLine } from "@/components/session/speech.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { ScrollRegion } from "@/components/ui/scroll-region.tsx";
import type { ReplayData } from "@/lib/feedback/replay.ts";
import type { TurnView } from "@/lib/sessions/view.ts";
import { type Additions, ReplayTurn } from "./replay-turn.tsx";
import { Timeline } from "./timeline.tsx";
import type { Place } from "./use-place.ts";
import { useTurnKeys } from "./use-turn-keys.ts";

interface ReplayProps {
  replay: ReplayData;
  place: Place;
  /** Whether it is in view, and so has the arrow keys. */
  active?: boolean;
  additions?(turn: TurnView): Additions;
}

/** A finished session, turn by turn, beside what went on inside the client. */
export function Replay({ replay, place, active = true, additions }: ReplayProps) {
  const { brief, turns, panel, unanswered } = replay;
  const { turn } = place;
  const [sheet, setSheet] = useState(false);
  useTurnKeys(replay, place, active);
  if (turns.length === 0) {
    return (
      <EmptyState title="Nothing to replay">
        This session ended before {brief.name} had answered a line.
      </EmptyState>
    );
  }
  const title = `Inside ${brief.name} at turn ${turn}`;
  const inside = <PanelInside view={panel} turn={turn} live={false} />;

  return (
    <>
      <div className="grid gap-x-8 lg:grid-cols-[minmax(0,1fr)_minmax(0,30rem)] print:block">
        <div className="min-w-0">
          <div className="top-0 z-10 -mt-2 bg-paper py-2 print:static [@media(min-height:34rem)]:sticky">
            <Timeline replay={replay} place={place} />
          </div>
          <ol
            aria-label="Transcript"
            className="flex flex-col gap-1 print:block [&_:is(button,textarea)]:scroll-mt-48"
          >
            {turns.map((each) => (
              <ReplayTurn
                key={each.id}
                turn={each}
                replay={replay}
                selected={each.number === turn}
                onSelect={() => place.select(each.number)}
                {...additions?.(each)}
                onLookInside={() => setSheet(true)}
              />
            ))}
          </ol>
          {unanswered && (
            <div className="p-4 text-right">
              <p className="mb-1 text-muted text-xs">The session ended before this was answered</p>
              <TherapistLine>{unanswered}</TherapistLine>
            </div>
          )}
        </div>
        <ScrollRegion
          as="aside"
          label={title}
          className="sticky top-2 hidden max-h-[calc(100dvh-1rem)] flex-col gap-3 self-start rounded-2xl bg-sunken/60 p-4 lg:flex print:hidden"
        >
          <h2 className="font-serif text-xl">{title}</h2>
          {inside}
        </ScrollRegion>
      </div>
      {sheet && (
        <Dialog title={title} onClose={() => setSheet(false)}>
          {inside}
        </Dialog>
      )}
    </>
  );
}
