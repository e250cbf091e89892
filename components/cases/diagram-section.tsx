import { clsx } from "clsx";
import { MoveDown, Plus } from "lucide-react";
import { Fragment } from "react";
import { ELEMENTS } from "@/components/panels/mind-voyager/diagram.tsx";
import { Button } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Draft } from "@/lib/cases/draft.ts";
import { isEmpty } from "@/lib/cases/merge.ts";
import { Lines, Text, useFault } from "./draft-fields.tsx";
import { useEditor } from "./editor-context.tsx";
import { ItemBox } from "./item-box.tsx";
import { field, items, type Slot } from "./slot.ts";
import { WriteButton } from "./writing.tsx";

const Arrow = () => <MoveDown strokeWidth={1} className="mx-auto size-6 text-edge" />;

/** Beck's diagram as a form: history leads to beliefs, to coping, to each situation. */
export function DiagramSection({ draft }: { draft: Slot<Draft> }) {
  const diagram = field(draft, "diagram");
  return (
    <Section
      title="The diagram"
      description="History explains belief, belief explains coping, and the experiences show it. They unlock in order."
    >
      <div>
        {ELEMENTS.map(({ key, title, meaning }) => (
          <Fragment key={key}>
            <div className={clsx(CARD, "border-accent/40 p-4")}>
              {key === "relevantHistory" ? (
                <Text slot={field(diagram, key)} label={title} hint={`${meaning}.`} />
              ) : (
                <Lines slot={field(diagram, key)} label={title} hint={`${meaning}.`} />
              )}
            </div>
            <Arrow />
          </Fragment>
        ))}
        <Experiences list={field(draft, "experiences")} />
      </div>
    </Section>
  );
}

function Experiences({ list }: { list: Slot<Draft["experiences"]> }) {
  const { editable, blanks } = useEditor();
  const fault = useFault(list);
  return (
    <div className="flex flex-col gap-3 rounded-3xl bg-sunken p-3">
      {list.value.length === 0 && (
        <p className="px-2 pt-1 text-muted text-sm">
          No experiences yet. The guarded client (MindVoyager) needs at least one.
        </p>
      )}
      {items(list).map((experience, index) => (
        <ItemBox key={index} list={list} index={index} noun="Experience">
          <div className="grid gap-3 sm:grid-cols-2 sm:gap-4">
            <Text slot={field(experience, "situation")} label="Situation" />
            <Text slot={field(experience, "reaction")} label="Thought, feeling and behaviour" />
          </div>
        </ItemBox>
      ))}
      {fault && <Notice tone="danger">{fault}</Notice>}
      {editable && (
        <div className="flex flex-wrap gap-2">
          <Button variant="secondary" onClick={() => list.change((all) => [...all, blanks.experience])}>
            <Plus /> Add an experience
          </Button>
          {isEmpty(list.value) && <WriteButton half="experiences">Have the model write five</WriteButton>}
        </div>
      )}
    </div>
  );
}
