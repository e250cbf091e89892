import { Section } from "@/components/ui/heading.tsx";
import type { Draft } from "@/lib/cases/draft.ts";
import { isEmpty } from "@/lib/cases/merge.ts";
import { Text } from "./draft-fields.tsx";
import { useEditor } from "./editor-context.tsx";
import { FieldGroup } from "./field-group.tsx";
import { field, type Slot } from "./slot.ts";

export function ChartSection({ chart }: { chart: Slot<Draft["chart"]> }) {
  const { editable } = useEditor();
  const { risk: _, ...facts } = chart.value;
  const risk = field(chart, "risk");
  // Those who only read a case are not shown empty boxes.
  const shows = (part: object) => editable || !isEmpty(part);
  if (!shows(chart.value)) return null;
  return (
    <Section
      title="The chart"
      description="Facts that the client gives whenever asked plainly. None of this is locked, so keep the diagram and the experiences out of it. Never describe a method of suicide or self-harm."
    >
      <div className="grid gap-3 lg:grid-cols-2">
        {shows(facts) && (
          <FieldGroup title="Everyday facts">
            {editable && <Advice>Write one short sentence to the client: “You live alone in a flat.”</Advice>}
            <Text slot={field(chart, "home")} label="Home" />
            <Text slot={field(chart, "work")} label="Work" />
            <Text slot={field(chart, "family")} label="Family now" />
            <Text slot={field(chart, "medication")} label="Medication" />
            <Text slot={field(chart, "substances")} label="Alcohol and drugs" />
            <Text slot={field(chart, "earlierTherapy")} label="Earlier therapy" />
          </FieldGroup>
        )}
        {shows(risk.value) && (
          <FieldGroup title="Risk">
            {editable && (
              <Advice>Begin the first four with “Yes.” or “No.” If any is a yes, add a content note.</Advice>
            )}
            <Text slot={field(risk, "thoughts")} label="Thoughts of suicide" />
            <Text slot={field(risk, "plan")} label="Plan" />
            <Text slot={field(risk, "means")} label="Access to means" />
            <Text slot={field(risk, "attempts")} label="Past attempts or self-harm" />
            <Text slot={field(risk, "protective")} label="What keeps them going" className="col-span-full" />
          </FieldGroup>
        )}
      </div>
    </Section>
  );
}

function Advice({ children }: { children: string }) {
  return <p className="col-span-full text-muted text-xs">{children}</p>;
}
