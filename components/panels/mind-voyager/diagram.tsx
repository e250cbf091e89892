import { clsx } from "clsx";
import { Lock } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Diagram as Beliefs } from "@/lib/cases/case.ts";
import type { VoyagerView } from "@/lib/engines/mind-voyager/view.ts";
import type { PanelProps } from "../panel-kit.ts";

export const ELEMENTS: { key: keyof Beliefs; title: string; meaning: string }[] = [
  { key: "relevantHistory", title: "Relevant history", meaning: "What shaped them" },
  { key: "coreBeliefs", title: "Core beliefs", meaning: "What they hold true about themselves" },
  { key: "intermediateBeliefs", title: "Intermediate beliefs", meaning: "The rules they live by" },
  { key: "copingStrategies", title: "Coping strategies", meaning: "How they protect themselves" },
];

/** Beck's cognitive conceptualization diagram: history leads to beliefs, to coping, to each situation. */
export function Diagram({ view, turn }: PanelProps<VoyagerView>) {
  const { visible = 0, internal = false } = view.moments[turn] ?? {};
  return (
    <section aria-label="Cognitive diagram" className="flex flex-col">
      {ELEMENTS.map(({ key, title, meaning }, index) => {
        const texts = internal && view.diagram ? [view.diagram[key]].flat() : undefined;
        return (
          <div key={key}>
            {index > 0 && <Arrow className="mx-auto" />}
            <Box title={title} meaning={meaning}>
              {texts?.map((text) => (
                <p key={text}>{text}</p>
              ))}
            </Box>
          </div>
        );
      })}
      <ol>
        {view.experiences.map((experience, index) => (
          <li key={index} className="group relative pt-2 pl-10 first:pt-4">
            <span
              aria-hidden
              className="absolute inset-y-0 left-5 w-px bg-edge group-last:h-7 group-first:group-last:h-9"
            />
            <Arrow className="absolute top-4.5 left-6 -rotate-90 group-first:top-6.5" />
            <Box title={`Experience ${index + 1}`}>
              {experience && index < visible && (
                <>
                  <p>{experience.situation}</p>
                  <p className="mt-1 font-sans text-muted text-sm">{experience.reaction}</p>
                </>
              )}
            </Box>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Without children it is locked. It opens visibly only if the viewer saw it locked. */
function Box({ title, meaning, children }: { title: string; meaning?: string; children?: ReactNode }) {
  const [wasLocked] = useState(!children);
  if (!children) {
    return (
      <div className="flex min-h-10 items-center gap-2 rounded-xl border border-edge border-dashed px-3.5 py-2 text-muted">
        <div className="flex flex-1 flex-wrap items-baseline gap-x-2">
          <h3 className="eyebrow">{title}</h3>
          <p className="text-xs empty:hidden">{meaning}</p>
        </div>
        <Lock role="img" aria-label="Locked" className="size-3.5 shrink-0" />
      </div>
    );
  }
  return (
    <div
      className={clsx(
        "rounded-xl border border-accent/40 bg-surface px-3.5 py-2.5",
        wasLocked && "motion-safe:animate-unlock",
      )}
    >
      <h3 className="eyebrow mb-0.5 text-accent">{title}</h3>
      <div className="font-serif text-[1.0625rem] leading-snug">{children}</div>
    </div>
  );
}

function Arrow({ className }: { className: string }) {
  return (
    <svg aria-hidden viewBox="0 0 12 20" className={clsx("block h-5 w-3 fill-none stroke-edge", className)}>
      <path d="M6 0v19M2 14.5l4 4.5 4-4.5" />
    </svg>
  );
}
