import { clsx } from "clsx";
import type { ReactNode } from "react";
import { ClientLine, TherapistLine } from "@/components/session/speech.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { CODE_TITLES } from "@/lib/feedback/codes.ts";
import type { TurnView } from "@/lib/sessions/view.ts";
import { useDebrief } from "./debrief-context.ts";
import { EffectNotes, EffectSummary } from "./effect.tsx";
import { MomentBadge } from "./moment.tsx";
import { TryAgain } from "./try-again.tsx";

interface ReplayTurnProps {
  turn: TurnView;
  extra?: ReactNode;
  onLookInside(): void;
}

export function ReplayTurn({
  turn: { number, line, utterance, nonverbal },
  extra,
  onLookInside,
}: ReplayTurnProps) {
  const { brief, course, keyMoments, hints, feedback, turn, select } = useDebrief();
  const selected = turn === number;
  const effect = course.effects[number - 1];
  const code = feedback.codes.found[number];
  const moment = keyMoments.find((each) => each.turn === number);
  const hint = hints.find((each) => each.turn === number);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the buttons inside bring their own keys, and their clicks arrive here
    <li
      id={`turn-${number}`}
      onClick={() => select(number)}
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
        <span className="ml-auto">{code && <Badge>{CODE_TITLES[code]}</Badge>}</span>
      </div>
      {hint && (
        <p className="text-muted text-sm">
          <span className="font-medium">Hint taken:</span> {hint.text}
        </p>
      )}
      <div lang={brief.lang} className="flex flex-col gap-2">
        <TherapistLine>{line}</TherapistLine>
        <ClientLine name={brief.name} nonverbal={nonverbal}>
          {utterance}
        </ClientLine>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <div className="min-w-0 flex-1 basis-60">
          <EffectSummary effect={effect} />
          <EffectNotes effect={effect} className="hidden print:block" />
        </div>
        <div className="ml-auto flex flex-wrap items-center gap-1 print:hidden">
          <Button
            variant="quiet"
            size="small"
            className="lg:hidden"
            aria-haspopup="dialog"
            onClick={onLookInside}
          >
            Look inside
          </Button>
          <TryAgain turn={number} line={line} variant={selected ? "primary" : "quiet"}>
            Try again from here
          </TryAgain>
        </div>
      </div>
      {extra}
    </li>
  );
}
