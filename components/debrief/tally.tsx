import { Card } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { FORM_TITLES } from "@/lib/engines/reading/levels.ts";
import { percent } from "@/lib/feedback/labels.ts";
import { useDebrief } from "./debrief-context.ts";
import { PartNotice } from "./feedback-status.tsx";

export function Tally() {
  const { feedback, talkShare, turns } = useDebrief();
  const { tally } = feedback;
  const noQuestions = tally ? "No questions" : "–";
  const figures = {
    "Therapist's share of the talk": percent(talkShare ?? 0),
    "Reflections per question": tally?.reflectionsPerQuestion?.toFixed(1) ?? noQuestions,
    "Questions that were open": tally?.openShare === undefined ? noQuestions : percent(tally.openShare),
  };
  return (
    <Section
      title="Kinds of line"
      description="The therapist's lines, as the model sorted them. There are no pass marks: good CBT asks many questions."
    >
      <PartNotice part={feedback.codes} name="the kinds of line" />
      <Card className="grid break-inside-avoid items-center gap-x-12 gap-y-5 md:grid-cols-2">
        <dl className="grid grid-cols-3 gap-4">
          {Object.entries(figures).map(([title, value]) => (
            <div key={title} className="flex flex-col-reverse justify-end">
              <dt className="text-muted text-sm">{title}</dt>
              <dd className="font-serif text-2xl sm:text-3xl">{value}</dd>
            </div>
          ))}
        </dl>
        {tally && (
          <ul className="flex flex-col gap-1.5 text-sm">
            {tally.counts.map(({ code, count }) => (
              <li key={code} className="grid grid-cols-[9.5rem_1fr_2rem] items-center gap-2">
                {FORM_TITLES[code]}{" "}
                <span aria-hidden className="h-2 rounded-full bg-sunken">
                  <span
                    className="block h-full rounded-full bg-accent"
                    style={{ width: percent(count / turns.length) }}
                  />
                </span>
                <span className="text-right tabular-nums">{count}</span>
              </li>
            ))}
          </ul>
        )}
      </Card>
    </Section>
  );
}
