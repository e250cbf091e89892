import { clsx } from "clsx";
import type { ReactNode } from "react";
import { HarmNotice } from "@/components/session/harm-notice.tsx";
import { ClientLine, TherapistLine } from "@/components/session/speech.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { FIT_TITLES, KIND_TITLES } from "@/lib/engines/reading/levels.ts";
import type { ReplayData } from "@/lib/feedback/replay.ts";
import type { TurnView } from "@/lib/sessions/view.ts";
import { EffectNotes, EffectSummary } from "./effect.tsx";
import { MomentBadge } from "./moment.tsx";

/** What a screen adds to a turn of the replay. */
export interface Additions {
  label?: ReactNode;
  above?: ReactNode;
  action?: ReactNode;
  below?: ReactNode;
}

interface ReplayTurnProps extends Additions {
  replay: ReplayData;
  turn: TurnView;
  selected: boolean;
  onSelect(): void;
  onLookInside(): void;
}

export function ReplayTurn({ replay, turn, selected, onSelect, onLookInside, ...added }: ReplayTurnProps) {
  const { brief, course, keyMoments } = replay;
  const { number, line, utterance, nonverbal } = turn;
  const effect = course.effects[number - 1];
  const reading = replay.readings[number - 1];
  const moment = keyMoments.find((each) => each.turn === number);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the buttons inside bring their own keys, and their clicks arrive here
    <li
      id={`turn-${number}`}
      onClick={onSelect}
      className={clsx(
        "flex scroll-mt-48 scroll-mb-4 break-inside-avoid flex-col gap-2.5 rounded-2xl border p-3 sm:p-4",
        selected ? "border-accent/50 bg-surface" : "cursor-pointer border-transparent hover:bg-surface/70",
      )}
    >
      <div className="flex flex-wrap items-center gap-2">
        <button
          type="button"
          aria-current={selected}
          className={clsx("eyebrow min-h-6", selected && "text-accent")}
        >
          Turn {number}
        </button>
        {moment && <MomentBadge kind={moment.kind} />}
        <span className="ml-auto flex flex-wrap justify-end gap-1.5">
          {reading && !reading.harm && (
            <>
              {reading.fit !== "follows" && <Badge tone="caution">{FIT_TITLES[reading.fit]}</Badge>}
              <Badge>{KIND_TITLES[reading.kind]}</Badge>
            </>
          )}
          {added.label}
        </span>
      </div>
      {added.above}
      <div lang={brief.lang} className="flex flex-col gap-2">
        <TherapistLine>{line}</TherapistLine>
        <ClientLine name={brief.name} nonverbal={nonverbal}>
          {utterance}
        </ClientLine>
      </div>
      {reading?.harm && <HarmNotice harm={reading.harm} />}
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <div className="min-w-0 flex-1 basis-60">
          <EffectSummary effect={effect} />
          <EffectNotes effect={effect} className="hidden print:block" />
        </div>
        <div className="ml-auto flex flex-wrap items-center gap-1.5 print:hidden">
          <Button
            variant="secondary"
            size="small"
            className="lg:hidden"
            aria-haspopup="dialog"
            onClick={onLookInside}
          >
            Look inside
          </Button>
          {added.action}
        </div>
      </div>
      {added.below}
    </li>
  );
}
