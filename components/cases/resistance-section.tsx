import { Plus } from "lucide-react";
import { Button } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Draft } from "@/lib/cases/draft.ts";
import { isEmpty } from "@/lib/cases/merge.ts";
import { Lines, Text, useFault } from "./draft-fields.tsx";
import { useEditor } from "./editor-context.tsx";
import { FieldGroup } from "./field-group.tsx";
import { ItemBox } from "./item-box.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { field, items, type Slot } from "./slot.ts";
import { WriteButton } from "./writing.tsx";

type Resistance = Draft["resistance"];

/** What CARS needs beyond the diagram. */
export function ResistanceSection({ resistance }: { resistance: Slot<Resistance> }) {
  const { editable, blanks } = useEditor();
  const themes = field(resistance, "themes");
  const fault = useFault(themes);
  const begun = themes.value.length > 0 || !isEmpty(resistance.value);
  const addTheme = (label: string) => (
    <Button variant="secondary" onClick={() => themes.change((all) => [...all, blanks.theme])}>
      <Plus /> {label}
    </Button>
  );
  const write = <WriteButton half="resistance">Have the model write it</WriteButton>;
  const remove = (
    <RemoveButton
      size="small"
      what="the resistant client"
      ask={!isEmpty(resistance.value)}
      onRemove={() => resistance.change(() => blanks.resistance)}
    >
      Remove
    </RemoveButton>
  );

  return (
    <Section
      title="The resistant client"
      description="What CARS needs beyond the diagram: who they are, and what makes them dig in."
      actions={editable && begun && remove}
    >
      {begun ? (
        <>
          <Person resistance={resistance} />
          {items(themes).map((theme, index) => (
            <ItemBox key={index} list={themes} index={index} noun="Session theme">
              <ThemeFields theme={theme} />
            </ItemBox>
          ))}
          {fault && <Notice tone="danger">{fault}</Notice>}
          {editable && (
            <div className="flex flex-wrap gap-2">
              {addTheme("Add a session theme")}
              {isEmpty(themes.value) && write}
            </div>
          )}
        </>
      ) : (
        <EmptyState
          as="h3"
          title="Not written yet"
          action={
            editable && (
              <div className="flex flex-wrap justify-center gap-2">
                {addTheme("Write it yourself")}
                {write}
              </div>
            )
          }
        >
          Without a persona and a session theme, this case does not play as a resistant client.
        </EmptyState>
      )}
    </Section>
  );
}

function Person({ resistance }: { resistance: Slot<Resistance> }) {
  const persona = field(resistance, "persona");
  const preferences = field(resistance, "preferences");
  const characteristics = field(resistance, "characteristics");
  return (
    <div className="grid gap-3 lg:grid-cols-2">
      <FieldGroup title="Persona">
        <Text slot={field(persona, "age")} label="Age" short />
        <Text slot={field(persona, "gender")} label="Gender" short />
        <Text slot={field(persona, "occupation")} label="Occupation" />
        <Text slot={field(persona, "familyBackground")} label="Family background" />
        <Text slot={field(persona, "interpersonalRelationships")} label="Relationships" />
        <Text slot={field(persona, "physicalCondition")} label="Physical condition" />
        <Text slot={field(persona, "lifestyle")} label="Lifestyle" />
        <Text slot={field(persona, "chiefComplaint")} label="Chief complaint" />
      </FieldGroup>
      <FieldGroup title="In the room">
        <Lines slot={field(preferences, "positive")} label="Welcomes in a therapist" />
        <Lines slot={field(preferences, "negative")} label="Resents in a therapist" />
        <Lines
          slot={field(characteristics, "responses")}
          label="Responses as feelings change"
          className="col-span-full"
        />
        <Lines slot={field(characteristics, "other")} label="Other traits" className="col-span-full" />
      </FieldGroup>
    </div>
  );
}

function ThemeFields({ theme }: { theme: Slot<Resistance["themes"][number]> }) {
  const thought = field(theme, "automaticThought");
  const belief = field(theme, "intermediateBelief");
  return (
    <div className="grid gap-x-4 gap-y-3 md:grid-cols-3">
      <Text slot={field(theme, "title")} label="Title" short />
      <Text
        slot={field(theme, "strategy")}
        label="The therapist's strategy"
        short
        className="md:col-span-2"
      />
      <Text slot={field(theme, "background")} label="Background" className="col-span-full" />
      <Text slot={field(thought, "situation")} label="The hard moment" />
      <Text slot={field(thought, "cognition")} label="Automatic thought" />
      <Text slot={field(thought, "reaction")} label="Reaction" />
      <Text slot={field(belief, "attitude")} label="Attitude" />
      <Text slot={field(belief, "rule")} label="Rule" />
      <Text slot={field(belief, "assumption")} label="Assumption" />
      <Lines
        slot={field(theme, "resistanceTriggers")}
        label="Resistance triggers"
        hint="Word each as something that a therapist does."
        className="col-span-full"
      />
    </div>
  );
}
