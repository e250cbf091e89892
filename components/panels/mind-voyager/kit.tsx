import { clsx } from "clsx";
import { Lock, LockOpen } from "lucide-react";
import type { VoyagerView } from "@/lib/engines/mind-voyager/view.ts";
import type { PanelKit, PanelProps } from "../panel-kit.ts";
import { CriticCard } from "./critic-card.tsx";
import { Diagram } from "./diagram.tsx";

function Panel({ replay, ...props }: PanelProps<VoyagerView> & { replay?: boolean }) {
  return (
    <>
      <div className="grid gap-3 min-[26rem]:grid-cols-2">
        <CriticCard critic="question" {...props} />
        <CriticCard critic="openness" {...props} />
      </div>
      <Diagram {...props} replay={replay} />
    </>
  );
}

export const voyagerKit: PanelKit<VoyagerView> = {
  Panel,
  Inside: (props) => <Panel {...props} replay />,

  Summary({ view, turn }) {
    const { visible = 0, internal = false } = view.moments[turn] ?? {};
    const Icon = internal ? LockOpen : Lock;
    return (
      <>
        <span className={clsx("flex items-center gap-1.5", internal && "font-medium text-accent")}>
          <Icon className="size-3.5" /> Beliefs {internal ? "open" : "locked"}
        </span>
        <span className="text-muted">
          {visible} of {view.experiences.length} experiences
        </span>
      </>
    );
  },

  news({ moments }) {
    const [before, now] = moments.slice(-2);
    if (!before || !now) return undefined;
    const opened = [
      now.internal && !before.internal && "history, beliefs and coping",
      now.visible > before.visible && `experience ${now.visible}`,
    ].filter(Boolean);
    // Two critics may finish one after the other. Waiting for both says each unlock once.
    const settled = now.checks.every((check) => check.rating !== undefined || check.failure);
    return settled && opened.length > 0 ? `Unlocked: ${opened.join("; ")}.` : undefined;
  },
};
