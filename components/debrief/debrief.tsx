"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { usePlace } from "@/components/replay/use-place.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { Comparison } from "@/lib/feedback/attempts.ts";
import type { DebriefData } from "@/lib/feedback/debrief.ts";
import type { RubricItemId } from "@/lib/feedback/rubric/items.ts";
import { Attempts } from "./attempts.tsx";
import { Coaching } from "./coaching.tsx";
import { CodedReplay } from "./coded-replay.tsx";
import { DebriefContext } from "./debrief-context.ts";
import { FeedbackStatus, PartMark, type PartState } from "./feedback-status.tsx";
import { Formulation } from "./formulation.tsx";
import { HarmSummary } from "./harm-summary.tsx";
import { Rubric } from "./rubric.tsx";
import { useFeedback } from "./use-feedback.ts";

interface DebriefProps {
  debrief: DebriefData;
  /** Holds the page's `h1`. */
  header: ReactNode;
  /** Present for the trainee who was the therapist. For anyone else the debrief is read-only. */
  own?: { comparisons: Comparison[] };
  /** Shown under a turn, by its number. */
  turnExtras?: Record<number, ReactNode>;
  /** Shown beside a rubric item. */
  itemExtras?: Partial<Record<RubricItemId, ReactNode>>;
  rubricFooter?: ReactNode;
}

const TABS = ["replay", "coaching", "formulation", "rubric", "attempts"] as const;
type Tab = (typeof TABS)[number];

const NEW_SHEET: Tab[] = ["coaching", "formulation", "rubric"];
const READ_ONLY_TABS = TABS.filter((tab) => tab !== "attempts");

/** Another session starts afresh, also when it takes this one's place on the page. */
export function Debrief(props: DebriefProps) {
  return <SessionDebrief key={props.debrief.sessionId} {...props} />;
}

function SessionDebrief({ debrief, header, own, turnExtras, itemExtras, rubricFooter }: DebriefProps) {
  const tabs = own ? TABS : READ_ONLY_TABS;
  const { tab, open, ...place } = usePlace<Tab>(debrief.turns.length, tabs);
  const { feedback, setFeedback, fault } = useFeedback(debrief);
  const parts: Record<Tab, { content: ReactNode; part?: PartState }> = {
    replay: { content: <CodedReplay active={tab === "replay"} extras={turnExtras} />, part: feedback.codes },
    coaching: { content: <Coaching />, part: feedback.coaching },
    formulation: { content: <Formulation />, part: debrief.formulation && feedback.formulation },
    rubric: { content: <Rubric extras={itemExtras} footer={rubricFooter} />, part: feedback.rubric },
    attempts: { content: own && <Attempts comparisons={own.comparisons} /> },
  };

  return (
    <DebriefContext value={{ ...debrief, ...place, feedback, setFeedback, own: own !== undefined }}>
      <div className="flex min-w-0 flex-col gap-5 [print-color-adjust:exact]">
        {header}
        <div className="flex flex-wrap-reverse items-center justify-between gap-x-6 gap-y-1 border-b print:hidden">
          <nav
            aria-label="Debrief"
            className="-mb-px flex flex-wrap gap-x-3 max-sm:flex-1 max-sm:justify-between sm:gap-x-6"
          >
            {tabs.map((name) => (
              <button
                key={name}
                type="button"
                aria-current={name === tab}
                onClick={() => open(name)}
                className="tab text-[0.8125rem] sm:text-sm"
              >
                {capitalised(name)}
                <PartMark part={parts[name].part} />
              </button>
            ))}
          </nav>
          <FeedbackStatus />
        </div>
        {debrief.caution && <Notice tone="caution">{debrief.caution}</Notice>}
        <HarmSummary />
        {fault && <Notice tone="danger">{fault}</Notice>}
        {/* Every part stays on the page, so that it prints whole and keeps what was typed into it. */}
        {tabs.map((name) => (
          <div
            key={name}
            className={clsx(
              "min-w-0",
              name !== tab && "hidden print:block",
              NEW_SHEET.includes(name) && "break-before-page",
            )}
          >
            {parts[name].content}
          </div>
        ))}
      </div>
    </DebriefContext>
  );
}
