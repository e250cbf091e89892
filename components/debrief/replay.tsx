import { type ReactNode, useState } from "react";
import { PanelInside } from "@/components/panels/panel.tsx";
import { TherapistLine } from "@/components/session/speech.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { useDebrief } from "./debrief-context.ts";
import { ReplayTurn } from "./replay-turn.tsx";
import { Tally } from "./tally.tsx";
import { Timeline } from "./timeline.tsx";
import { useTurnKeys } from "./use-turn-keys.ts";

export function Replay({ active, extras }: { active: boolean; extras?: Record<number, ReactNode> }) {
  const { brief, turns, turn, panel, unanswered } = useDebrief();
  const [sheet, setSheet] = useState(false);
  useTurnKeys(active);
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
    <div className="flex flex-col gap-8">
      <div className="grid gap-x-8 lg:grid-cols-[minmax(0,1fr)_minmax(0,30rem)] print:block">
        <div className="min-w-0">
          <div className="top-0 z-10 -mt-2 bg-paper py-2 print:static [@media(min-height:34rem)]:sticky">
            <Timeline />
          </div>
          <ol aria-label="Transcript" className="flex flex-col gap-1 print:block">
            {turns.map((each) => (
              <ReplayTurn
                key={each.id}
                turn={each}
                extra={extras?.[each.number]}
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
        <aside
          aria-label={title}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
          tabIndex={0}
          className="sticky top-2 hidden max-h-[calc(100dvh-1rem)] flex-col gap-3 self-start overflow-y-auto rounded-2xl bg-sunken/60 p-4 -outline-offset-2 lg:flex print:hidden"
        >
          <h2 className="font-serif text-xl">{title}</h2>
          {inside}
        </aside>
      </div>
      <Tally />
      {sheet && (
        <Dialog title={title} onClose={() => setSheet(false)}>
          {inside}
        </Dialog>
      )}
    </div>
  );
}
