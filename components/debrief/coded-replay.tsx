import type { ReactNode } from "react";
import { Replay } from "@/components/replay/replay.tsx";
import type { Additions } from "@/components/replay/replay-turn.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { FORM_TITLES } from "@/lib/engines/reading/levels.ts";
import type { TurnView } from "@/lib/sessions/view.ts";
import { useDebrief } from "./debrief-context.ts";
import { Tally } from "./tally.tsx";
import { TryAgain } from "./try-again.tsx";

/** The replay with what the debrief knows of each line: its kind, the hint before it, and the way to redo it. */
export function CodedReplay({ active, extras }: { active: boolean; extras?: Record<number, ReactNode> }) {
  const debrief = useDebrief();

  function additions({ number, line }: TurnView): Additions {
    const code = debrief.feedback.codes.found[number];
    const addsToKind = code === "open" || code === "closed" || !debrief.readings[number - 1];
    const hint = debrief.hints.find(({ turn }) => turn === number);
    return {
      label: code && addsToKind && <Badge>{FORM_TITLES[code]}</Badge>,
      above: hint && (
        <p className="text-muted text-sm">
          <span className="font-medium">Hint taken:</span> {hint.text}
        </p>
      ),
      action: (
        <TryAgain turn={number} line={line} variant={number === debrief.turn ? "primary" : "quiet"}>
          Try again from here
        </TryAgain>
      ),
      below: extras?.[number],
    };
  }

  return (
    <div className="flex flex-col gap-8">
      <Replay replay={debrief} place={debrief} active={active} additions={additions} />
      {debrief.turns.length > 0 && <Tally />}
    </div>
  );
}
