import { clsx } from "clsx";
import { Lock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import type { Diagram as Beliefs } from "@/lib/cases/case.ts";
import type { VoyagerMoment, VoyagerView } from "@/lib/engines/mind-voyager/view.ts";
import type { PanelProps } from "../panel-kit.ts";

export const ELEMENTS: { key: keyof Beliefs; title: string; meaning: string }[] = [
  { key: "relevantHistory", title: "Relevant history", meaning: "What shaped them" },
  { key: "coreBeliefs", title: "Core beliefs", meaning: "What they hold true about themselves" },
  { key: "intermediateBeliefs", title: "Intermediate beliefs", meaning: "The rules they live by" },
  { key: "copingStrategies", title: "Coping strategies", meaning: "How they protect themselves" },
];

/** Beck's cognitive conceptualization diagram: history leads to beliefs, to coping, to each situation. */
export function Diagram({ view, turn, replay }: PanelProps<VoyagerView> & { replay?: boolean }) {
  function standing(isOpen: (moment: VoyagerMoment) => boolean): Standing {
    const opensAt = view.moments.findIndex(isOpen);
    const open = opensAt >= 0 && opensAt <= turn;
    if (!replay) return { open };
    if (opensAt < 0) return { open, missed: true };
    return { open, note: opensAt > 0 ? `${open ? "Opened" : "Opens"} at turn ${opensAt}` : undefined };
  }
  return (
    <section aria-label="Cognitive diagram" className="flex flex-col">
      <div data-part="beliefs" className="rounded-xl">
        {ELEMENTS.map(({ key, title, meaning }, index) => {
          const texts = view.diagram ? [view.diagram[key]].flat() : undefined;
          return (
            <div key={key}>
              {index > 0 && <Arrow className="mx-auto" />}
              <Box title={title} meaning={meaning} {...standing(({ internal }) => internal)}>
                {texts?.map((text) => (
                  <p key={text}>{text}</p>
                ))}
              </Box>
            </div>
          );
        })}
      </div>
      <ol>
        {view.experiences.map((experience, index) => (
          <li key={index} className="group relative pt-2 pl-10 first:pt-4">
            <span
              aria-hidden
              className="absolute inset-y-0 left-5 w-px bg-edge group-last:h-7 group-first:group-last:h-9"
            />
            <Arrow className="absolute top-4.5 left-6 -rotate-90 group-first:top-6.5" />
            <Box title={`Experience ${index + 1}`} {...standing(({ visible }) => index < visible)}>
              {experience && (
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

interface Standing {
  open: boolean;
  /** It never opened, and is shown all the same. */
  missed?: boolean;
  note?: string;
}

type BoxProps = Standing & { title: string; meaning?: string; children?: ReactNode };

/** It opens visibly only if the viewer saw it locked. */
function Box({ title, meaning, open, missed, note, children }: BoxProps) {
  const [wasLocked] = useState(!open);
  if (!open && !missed) {
    return (
      <div className="flex min-h-10 items-center gap-2 rounded-xl border border-edge border-dashed px-3.5 py-2 text-muted">
        <div className="flex flex-1 flex-wrap items-baseline gap-x-2">
          <h3 className="eyebrow">{title}</h3>
          <p className="text-xs empty:hidden">{note ?? meaning}</p>
        </div>
        <Lock role="img" aria-label="Locked" className="size-3.5 shrink-0" />
      </div>
    );
  }
  return (
    <div
      className={clsx(
        "rounded-xl border px-3.5 py-2.5",
        missed ? "border-caution/60 border-dashed" : "border-accent/40 bg-surface",
        open && wasLocked && "motion-safe:animate-unlock",
      )}
    >
      <div className="mb-0.5 flex flex-wrap items-center justify-between gap-x-2">
        <h3 className={clsx("eyebrow", open && "text-accent")}>{title}</h3>
        {missed && <Badge tone="caution">Missed</Badge>}
        {note && <p className="text-muted text-xs">{note}</p>}
      </div>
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
