import { clsx } from "clsx";
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { isEmpty } from "@/lib/cases/merge.ts";
import { useEditor } from "./editor-context.tsx";
import { RemoveButton } from "./remove-button.tsx";
import type { Slot } from "./slot.ts";

interface ItemBoxProps<Item> {
  list: Slot<Item[]>;
  index: number;
  noun: string;
  children: ReactNode;
}

/** One experience or session theme, which can be moved or removed. */
export function ItemBox<Item>({ list, index, noun, children }: ItemBoxProps<Item>) {
  const id = useId();
  const { editable } = useEditor();
  const title = `${noun} ${index + 1}`;
  const moveTo = (place: number) =>
    list.change((all) => all.toSpliced(index, 1).toSpliced(place, 0, ...all.slice(index, index + 1)));
  return (
    <section aria-labelledby={id} className={clsx(CARD, "flex min-w-0 flex-col gap-3 p-4")}>
      <div className={clsx("flex items-center", editable && "-my-2 -mr-2")}>
        <h3 id={id} className="eyebrow mr-auto text-accent">
          {title}
        </h3>
        {editable && (
          <>
            <Button
              variant="quiet"
              size="icon"
              aria-label={`Move ${title} earlier`}
              disabled={index === 0}
              onClick={() => moveTo(index - 1)}
            >
              <ArrowUp />
            </Button>
            <Button
              variant="quiet"
              size="icon"
              aria-label={`Move ${title} later`}
              disabled={index === list.value.length - 1}
              onClick={() => moveTo(index + 1)}
            >
              <ArrowDown />
            </Button>
            <RemoveButton
              size="icon"
              what={title}
              ask={!isEmpty(list.value[index])}
              onRemove={() => list.change((all) => all.toSpliced(index, 1))}
            >
              <Trash2 />
            </RemoveButton>
          </>
        )}
      </div>
      {children}
    </section>
  );
}
