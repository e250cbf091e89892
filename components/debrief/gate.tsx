"use client";

import { handInAction, openAnswersAction } from "@/app/(app)/sessions/[id]/actions.ts";
import { Transcript } from "@/components/session/transcript.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { ScrollRegion } from "@/components/ui/scroll-region.tsx";
import type { Entries } from "@/lib/feedback/formulation/elements.ts";
import type { Brief, TurnView } from "@/lib/sessions/view.ts";
import { FormulationDraft } from "./formulation-draft.tsx";

interface GateProps {
  sessionId: string;
  brief: Brief;
  turns: TurnView[];
  /** Absent once the formulation can no longer be changed. */
  draft?: Entries;
  handedIn: boolean;
  mayOpen: boolean;
  maySkip: boolean;
}

/** What stands before the answers: the trainee's own formulation, with the dialogue to draw on. */
export function Gate({ turns, ...props }: GateProps) {
  const { name, lang } = props.brief;
  return (
    <div className="grid items-start gap-8 lg:grid-cols-[3fr_2fr] print:block">
      <NextStep {...props} />
      <ScrollRegion
        label="What was said"
        className="relative min-w-0 rounded-2xl bg-sunken/60 p-5 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] print:max-h-none"
      >
        <h2 className="mb-4 font-serif text-xl">What was said</h2>
        <Transcript clientName={name} lang={lang} view={{ turns }} />
      </ScrollRegion>
    </div>
  );
}

function NextStep({
  sessionId,
  brief: { name },
  draft,
  handedIn,
  mayOpen,
  maySkip,
}: Omit<GateProps, "turns">) {
  if (!draft) {
    const open = (
      <ActionButton action={openAnswersAction} input={{ sessionId }}>
        Open the debrief
      </ActionButton>
    );
    return (
      <EmptyState
        title={handedIn ? "Your formulation is handed in" : `${name} is kept for an exam`}
        action={mayOpen && open}
      >
        {mayOpen ? `You can now see inside ${name}.` : "The debrief waits until your instructor releases it."}
      </EmptyState>
    );
  }
  const next = mayOpen
    ? `Then you see inside ${name}.`
    : "The debrief then waits until your instructor releases it.";
  return (
    <Section
      title={`First, what do you make of ${name}?`}
      description={`Sketch their diagram in your own words. Guesses are welcome. ${next}`}
      actions={
        maySkip && (
          <ActionButton action={openAnswersAction} input={{ sessionId }} variant="secondary" size="small">
            Skip and see the answers
          </ActionButton>
        )
      }
    >
      <Card>
        <FormulationDraft
          sessionId={sessionId}
          saved={draft}
          actions={(entries) => (
            <ActionButton action={handInAction} input={{ sessionId, entries }}>
              Hand in formulation
            </ActionButton>
          )}
        />
      </Card>
    </Section>
  );
}
