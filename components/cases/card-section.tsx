import { Card } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import type { Draft } from "@/lib/cases/draft.ts";
import { Lines, Select, Text } from "./draft-fields.tsx";
import { field, type Slot } from "./slot.ts";

const DIFFICULTIES = [
  { value: "", label: "Not given" },
  { value: "introductory", label: "Introductory" },
  { value: "intermediate", label: "Intermediate" },
  { value: "advanced", label: "Advanced" },
];

export function CardSection({ draft }: { draft: Slot<Draft> }) {
  const card = field(draft, "card");
  const voice = field(draft, "voice");
  return (
    <Section title="Before the session" description="None of this is locked, so give nothing away here.">
      <Card className="grid grid-cols-2 gap-4 p-4! *:col-span-2">
        <Text slot={field(draft, "name")} label="Name" short className="sm:col-span-1!" />
        <Select
          slot={field(draft, "lang")}
          label="Language"
          options={[
            { value: "en", label: "English" },
            { value: "zh", label: "Chinese" },
          ]}
          className="sm:col-span-1!"
        />
        <Text slot={field(card, "introduction")} label="Age and work" short />
        <Text slot={field(card, "referral")} label="Referral note" />
        <Text slot={field(card, "problem")} label="Problem" short className="sm:col-span-1!" />
        <Select
          slot={field(card, "difficulty")}
          label="Difficulty"
          options={DIFFICULTIES}
          className="sm:col-span-1!"
        />
        <Lines slot={field(card, "learningGoals")} label="Learning goals" />
        <Text
          slot={field(card, "contentNote")}
          label="Content note"
          hint="Anything that may distress a trainee."
        />
        <Text slot={field(voice, "manner")} label="Way of talking" />
        <Text
          slot={field(voice, "sample")}
          label="Answer to a greeting"
          hint="It sets the tone for the model."
        />
        <Text slot={field(card, "provenance")} label="Who wrote and reviewed it" short />
      </Card>
    </Section>
  );
}
