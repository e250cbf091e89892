import { useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import type { TourStep } from "./panel-kit.ts";

const LAST_STEP: TourStep = {
  title: "Afterwards, see inside",
  text: "Press Finish when you are done. The debrief shows what you missed, and lets you try any moment again.",
};

const SPOTLIGHT = ["outline-2", "outline-offset-4", "outline-accent", "scroll-mt-64", "scroll-mb-4"];

/** A card that stands above a panel, and points at one part of it after another. It blocks nothing. */
export function Tour({ steps: own, onClose }: { steps: TourStep[]; onClose(): void }) {
  const steps = [...own, LAST_STEP];
  const [index, setIndex] = useState(0);
  const card = useRef<HTMLElement>(null);
  const { title, text, part } = steps[index] ?? LAST_STEP;
  const last = index === steps.length - 1;

  useEffect(() => {
    const subject = card.current?.parentElement?.querySelector(`[data-part="${part}"]`);
    subject?.classList.add(...SPOTLIGHT);
    subject?.scrollIntoView({ block: "nearest" });
    return () => subject?.classList.remove(...SPOTLIGHT);
  }, [part]);

  return (
    <section
      ref={card}
      aria-label="Tour"
      className="in-[dialog]:top-16 top-0 z-5 flex flex-col gap-2 rounded-2xl border border-accent/40 bg-accent-soft p-4 shadow-md [@media(min-height:34rem)]:sticky"
    >
      <div aria-live="polite" aria-atomic>
        <h3 className="font-serif text-xl leading-snug">{title}</h3>
        <p className="text-sm">{text}</p>
      </div>
      <div className="flex items-center gap-1">
        <p className="mr-auto text-muted text-xs">
          Step {index + 1} of {steps.length}
        </p>
        {!last && (
          <Button variant="quiet" size="small" onClick={onClose}>
            End the tour
          </Button>
        )}
        <Button size="small" onClick={last ? onClose : () => setIndex(index + 1)}>
          {last ? "Done" : "Next"}
        </Button>
      </div>
    </section>
  );
}
