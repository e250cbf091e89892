import { clsx } from "clsx";
import { EffectNotes, EffectSummary } from "@/components/replay/effect.tsx";
import { ClientLine, TherapistLine } from "@/components/session/speech.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Link } from "@/components/ui/link.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Comparison } from "@/lib/feedback/attempts.ts";
import { useDebrief } from "./debrief-context.ts";

export function Attempts({ comparisons }: { comparisons: Comparison[] }) {
  const { brief, turns } = useDebrief();
  return (
    <div className={clsx(comparisons.length === 0 && "print:hidden")}>
      <Section
        title="Attempts"
        description={`The same moment, with ${brief.name} in the same state, and a different line.`}
      >
        {comparisons.length === 0 && (
          <EmptyState as="h3" title="No second attempt yet">
            Choose “Try again from here” on any turn of the replay. The original stays as it is.
          </EmptyState>
        )}
        {comparisons.map(({ turn, attempts }) => {
          const heard = turns[turn - 2]?.utterance;
          return (
            <div key={turn} className="mt-2 flex flex-col gap-3">
              <h3 className="font-serif text-xl">Turn {turn}</h3>
              {heard && (
                <p className="-mt-2 max-w-3xl text-muted text-sm">
                  {brief.name} had said: <span lang={brief.lang}>{heard}</span>
                </p>
              )}
              <ol
                aria-label={`Attempts at turn ${turn}`}
                className="grid gap-4 md:grid-cols-[repeat(auto-fit,minmax(20rem,1fr))]"
              >
                {attempts.map((attempt, index) => (
                  <Attempt key={attempt.sessionId} attempt={attempt} number={index + 1} />
                ))}
              </ol>
            </div>
          );
        })}
      </Section>
    </div>
  );
}

function Attempt({ attempt, number }: { attempt: Comparison["attempts"][number]; number: number }) {
  const { brief, sessionId } = useDebrief();
  const { said, original, over } = attempt;
  const current = attempt.sessionId === sessionId;
  return (
    <li
      className={clsx(
        CARD,
        "flex min-w-0 break-inside-avoid flex-col gap-3 p-5",
        current && "border-accent/50",
      )}
    >
      <div className="flex flex-wrap items-center gap-2">
        <h4 className="eyebrow">{original ? "Original" : `Attempt ${number}`}</h4>
        {!original && <Badge>After the answers were seen</Badge>}
      </div>
      {said ? (
        <>
          <div lang={brief.lang} className="flex flex-col gap-2">
            <TherapistLine>{said.line}</TherapistLine>
            <ClientLine name={brief.name} nonverbal={said.nonverbal}>
              {said.utterance}
            </ClientLine>
          </div>
          <div className="flex flex-col gap-1 rounded-xl bg-sunken/60 p-3">
            {!said.effect?.summary && <p className="text-muted text-sm">This turn was not rated.</p>}
            <EffectSummary effect={said.effect} />
            <EffectNotes effect={said.effect} />
          </div>
        </>
      ) : (
        <p className="text-muted">Nothing has been said in this attempt.</p>
      )}
      <p className="mt-auto flex flex-wrap justify-between gap-x-4 text-muted text-sm">
        After {counted(attempt.turns, "turn")}: {attempt.outcome}
        {!current && (
          <Link
            href={`/sessions/${attempt.sessionId}${over ? "/debrief" : ""}`}
            className="link print:hidden"
          >
            {over ? "Open its debrief" : "Carry on"}
          </Link>
        )}
      </p>
    </li>
  );
}
