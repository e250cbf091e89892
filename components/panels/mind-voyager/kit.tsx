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
    if (!before || !now) return [];
    return [
      ...(now.internal && !before.internal ? ["Unlocked: history, beliefs and coping."] : []),
      ...(now.visible > before.visible ? [`Unlocked: experience ${now.visible}.`] : []),
    ];
  },

  tour: [
    {
      part: "beliefs",
      title: "The diagram is what they hold back",
      text: "Their past shaped their beliefs, and those shape how they cope. They cannot tell you what is in a locked box until you have opened it.",
    },
    {
      part: "question",
      title: "A deep question opens the beliefs",
      text: "Your questions are rated as you go. Ask what something means to the client, or where it began.",
    },
    {
      part: "openness",
      title: "Trust opens the experiences",
      text: "Show that you have heard, and hold back advice. Each check that you pass opens one more, which you can then ask about.",
    },
  ],
};
