import { clsx } from "clsx";
import { Badge } from "@/components/ui/badge.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import type { Tone } from "@/components/ui/tone.ts";
import type { Match } from "@/lib/feedback/findings.ts";
import { ELEMENTS } from "@/lib/feedback/formulation/elements.ts";
import { MATCH_TITLES } from "@/lib/feedback/labels.ts";
import { useDebrief } from "./debrief-context.ts";
import { PartNotice } from "./feedback-status.tsx";

const MATCH_TONES: Record<Match, Tone> = { matched: "accent", partly: "caution", missed: "danger" };

export function Formulation() {
  const { brief, formulation, feedback } = useDebrief();
  return (
    <Section
      title="Formulation"
      description={
        formulation
          ? `The diagram that was handed in, beside ${brief.name}'s own. The model compares meaning, not wording.`
          : `No formulation was handed in. This is ${brief.name}'s own diagram.`
      }
    >
      {formulation && <PartNotice part={feedback.formulation} name="the comparison" />}
      <ul className={clsx(CARD, "divide-y")}>
        {ELEMENTS.map((element) => (
          <Box key={element.key} element={element} />
        ))}
      </ul>
    </Section>
  );
}

function Box({ element: { key, title } }: { element: (typeof ELEMENTS)[number] }) {
  const { brief, formulation, truths, feedback, own } = useDebrief();
  const finding = feedback.formulation.found[key];
  const revealed = finding?.revealed ?? truths[key].revealed;
  const entry = formulation?.[key]?.trim();
  return (
    <li className="grid break-inside-avoid gap-x-8 gap-y-3 p-5 md:grid-cols-[9rem_2fr_3fr] lg:grid-cols-[13rem_1fr_1fr]">
      <div className="flex flex-col items-start gap-1.5">
        <h3 className="font-medium">{title}</h3>
        {finding && <Badge tone={MATCH_TONES[finding.match]}>{MATCH_TITLES[finding.match]}</Badge>}
        {formulation && !finding && (
          <Badge>{feedback.formulation.pending ? "Comparing…" : "Not compared"}</Badge>
        )}
        {revealed !== undefined && (
          <p className="text-muted text-xs">
            {revealed ? "Revealed in the session" : "Not revealed in the session"}
          </p>
        )}
      </div>
      {formulation && (
        <div className="min-w-0">
          <p className="eyebrow mb-0.5">{own ? "You wrote" : "The trainee wrote"}</p>
          <p className="whitespace-pre-wrap">{entry}</p>
          {finding && (
            <p lang={brief.lang} className="mt-1 text-muted text-sm">
              {finding.reason}
            </p>
          )}
        </div>
      )}
      <div className={clsx("min-w-0", !formulation && "md:col-span-2")}>
        {formulation && <p className="eyebrow mb-0.5 text-accent">Inside {brief.name}</p>}
        {[...new Set(truths[key].texts)].map((text) => (
          <p key={text} className="mb-1 font-serif text-lg leading-snug">
            {text}
          </p>
        ))}
      </div>
    </li>
  );
}
