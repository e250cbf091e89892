import { clsx } from "clsx";
import { useId } from "react";
import { CARD } from "@/components/ui/card.tsx";
import { Pips } from "@/components/ui/pips.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Check } from "@/lib/engines/engine.ts";
import type { CriticName } from "@/lib/engines/mind-voyager/mediator.ts";
import type { VoyagerView } from "@/lib/engines/mind-voyager/view.ts";
import type { PanelProps } from "../panel-kit.ts";

const CRITICS: Record<CriticName, { title: string; opens: string }> = {
  question: { title: "Depth of question", opens: "history, beliefs and coping" },
  openness: { title: "Rapport", opens: "one more experience" },
};

export function CriticCard({ critic, view, turn, live }: PanelProps<VoyagerView> & { critic: CriticName }) {
  const id = useId();
  const { interval, threshold } = view.critics[critic];
  const moments = view.moments.slice(0, turn + 1);
  const checkedAt = moments.findLastIndex(({ checks }) => checks.some((check) => check.critic === critic));
  const check = moments[checkedAt]?.checks.find((each) => each.critic === critic);
  const now = moments.at(-1);
  const done = critic === "question" ? now?.internal : now?.visible === view.experiences.length;

  return (
    <section
      aria-labelledby={id}
      data-part={critic}
      className={clsx(CARD, "flex min-w-0 flex-col gap-1.5 p-3.5 text-sm")}
    >
      <h3 id={id} className="eyebrow">
        {CRITICS[critic].title}
      </h3>
      {check ? (
        <Verdict check={check} threshold={threshold} turn={checkedAt} />
      ) : (
        !done && (
          <p className="text-muted">
            A rating of {threshold} out of 5 opens {CRITICS[critic].opens}.
          </p>
        )
      )}
      <p className="mt-auto font-medium text-accent text-xs">
        {done
          ? "Nothing left to open"
          : live && `Next check in ${counted(interval - (turn % interval), "turn")}`}
      </p>
    </section>
  );
}

function Verdict({ check, threshold, turn }: { check: Check; threshold: number; turn: number }) {
  const { rating, reason, failure } = check;
  if (failure) return <p className="text-danger">The check of turn {turn} failed.</p>;
  if (rating === undefined) return <p className="text-muted">Rating turn {turn}…</p>;
  const passed = rating >= threshold;
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2">
        <Pips value={rating} max={5} muted={!passed} />
        <span className="font-medium">{rating} of 5</span>{" "}
        <span className="text-muted text-xs">
          turn {turn}, {passed ? "passed" : `needs ${threshold}`}
        </span>
      </p>
      <p className="text-muted empty:hidden">
        {reason === null ? "The model could not give its reason." : reason}
      </p>
    </>
  );
}
