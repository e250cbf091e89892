import { clsx } from "clsx";
import { useEffect, useRef } from "react";
import { CARD } from "@/components/ui/card.tsx";
import { TONES } from "@/components/ui/tone.ts";
import type { Course } from "@/lib/engines/insight.ts";
import type { ReplayData } from "@/lib/feedback/replay.ts";
import { MOMENTS } from "./moment.tsx";
import type { Place } from "./use-place.ts";

/** The hidden state over the whole session. Each turn is a button, under which the curve runs. */
export function Timeline({
  replay: { course, keyMoments },
  place: { turn, show },
}: {
  replay: ReplayData;
  place: Place;
}) {
  const track = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const scroller = track.current;
    const button = scroller?.querySelectorAll("button")[turn - 1];
    if (!scroller || !button) return;
    scroller.scrollTo({ left: button.offsetLeft - scroller.clientWidth / 2 });
    if (scroller.contains(document.activeElement)) button.focus({ preventScroll: true });
  }, [turn]);

  return (
    <section aria-label="Timeline" className={clsx(CARD, "px-3 pt-2.5 pb-1.5 sm:px-4")}>
      <div className="flex items-baseline justify-between gap-4">
        <h2 className="eyebrow">
          {course.title}{" "}
          <span className="ml-1 font-normal normal-case tracking-normal">from {course.start} of 100</span>
        </h2>
        <p className="text-muted text-xs max-md:hidden print:hidden">
          <kbd className="font-sans">← →</kbd> turns · <kbd className="font-sans">Shift ← →</kbd> key moments
        </p>
      </div>
      <div ref={track} className="overflow-x-auto [scrollbar-width:thin]">
        <div className="relative flex w-max min-w-full print:w-full">
          {course.effects.map(({ level, mark, shift, summary }, index) => {
            const number = index + 1;
            const kind = keyMoments.find((moment) => moment.turn === number)?.kind;
            const moment = kind && MOMENTS[kind];
            return (
              <button
                key={number}
                type="button"
                aria-label={[`Turn ${number}.`, moment && `${moment.title}.`, summary]
                  .filter(Boolean)
                  .join(" ")}
                aria-current={number === turn}
                tabIndex={number === turn ? 0 : -1}
                onClick={() => show(number)}
                className="w-8 flex-auto rounded-lg pt-3 pb-1 text-[0.6875rem] text-muted tabular-nums leading-4 -outline-offset-2 hover:bg-sunken/60 aria-[current=true]:bg-sunken print:min-w-0"
              >
                <span className="relative mb-2.5 block h-10 sm:h-16">
                  <span
                    style={{ bottom: `${level}%` }}
                    className={clsx(
                      "absolute left-1/2 z-1 grid -translate-x-1/2 translate-y-1/2 place-items-center rounded-full",
                      moment ? ["size-5.5 border border-current", TONES[moment.tone]] : "size-2 bg-accent",
                    )}
                  >
                    {moment && <moment.Icon className="size-3" />}
                  </span>
                </span>
                <span
                  className={clsx(
                    "block h-4 font-semibold",
                    shift > 0 && "text-accent",
                    shift < 0 && "text-danger",
                  )}
                >
                  {mark}
                </span>
                {number}
              </button>
            );
          })}
          <Curve course={course} />
        </div>
      </div>
    </section>
  );
}

/** It stretches to the buttons' width, one unit to a turn, which a charting library's own layout cannot do. */
function Curve({ course: { start, floor, effects } }: { course: Course }) {
  const turns = effects.length;
  const points = [
    `0,${100 - start}`,
    ...effects.map(({ level }, index) => `${index + 0.5},${100 - level}`),
  ].join(" ");
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${turns} 100`}
      preserveAspectRatio="none"
      className="pointer-events-none absolute top-3 left-0 h-10 w-full overflow-visible *:[vector-effect:non-scaling-stroke] sm:h-16"
    >
      <polygon points={`0,100 ${points} ${turns - 0.5},100`} className="fill-accent/10" />
      {floor !== undefined && (
        <path d={`M0 ${100 - floor}H${turns}`} strokeDasharray="4 4" className="stroke-danger" />
      )}
      <polyline points={points} strokeWidth="2" strokeLinejoin="round" className="fill-none stroke-accent" />
    </svg>
  );
}
