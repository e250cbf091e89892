"use client";

import { useRouter } from "next/navigation";
import { startTransition, useOptimistic, useState } from "react";
import { markAction } from "@/app/(app)/review/actions.ts";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Mark } from "@/lib/classroom/review/marks.ts";
import { MAX_SCORE, type RubricItemId } from "@/lib/feedback/rubric/items.ts";
import { orOffline } from "@/lib/result.ts";
import { scoreText } from "./grade-text.ts";

const SCORES = [...Array(MAX_SCORE + 1).keys(), null];

interface ScorePickerProps {
  sessionId: string;
  item: RubricItemId;
  title: string;
  /** Latest first. */
  marks: Mark[];
}

/** One click saves a score. Every earlier one stays in view, with who gave it and when. */
export function ScorePicker({ sessionId, item, title, marks }: ScorePickerProps) {
  const router = useRouter();
  const [chosen, choose] = useOptimistic(marks[0]?.score);
  const [fault, setFault] = useState<string>();
  const save = (score: number | null) =>
    startTransition(async () => {
      choose(score);
      const result = await orOffline(markAction({ sessionId, item, score }));
      setFault(result.ok ? undefined : result.failure.message);
      if (result.ok) router.refresh();
    });

  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5 md:w-72">
      <legend className="eyebrow mb-1">
        Your score<span className="sr-only"> for {title}</span>
      </legend>
      <div className="flex gap-0.5 rounded-xl bg-sunken p-1">
        {SCORES.map((score) => (
          <button
            key={String(score)}
            type="button"
            title={score === null ? scoreText(score) : undefined}
            aria-label={score === null ? scoreText(score) : undefined}
            aria-pressed={score === chosen}
            onClick={() => save(score)}
            className="min-h-8 flex-1 rounded-lg font-medium text-muted text-sm hover:bg-surface aria-pressed:bg-accent aria-pressed:text-on-accent"
          >
            {score ?? "–"}
          </button>
        ))}
      </div>
      {fault && <Notice tone="danger">{fault}</Notice>}
      <ul className="text-muted text-xs empty:hidden">
        {marks.map(({ id, score, accepted, reviewer, createdAt }, index) => (
          <li key={id}>
            {index > 0 && "Earlier: "}
            {scoreText(score)}, {accepted ? "accepted by" : "by"} {reviewer ?? "an erased account"},{" "}
            <LocalTime value={createdAt} />
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
