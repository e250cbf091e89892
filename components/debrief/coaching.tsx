import { clsx } from "clsx";
import { EffectSummary } from "@/components/replay/effect.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { CoachingPoint } from "@/lib/feedback/findings.ts";
import { EXCERPT } from "@/lib/feedback/labels.ts";
import { useDebrief } from "./debrief-context.ts";
import { PartNotice } from "./feedback-status.tsx";
import { TooShort } from "./too-short.tsx";
import { TryAgain } from "./try-again.tsx";
import { TurnLink } from "./turn-link.tsx";

export function Coaching() {
  const { coaching, tooShort } = useDebrief().feedback;
  const found = coaching.found.all;
  return (
    <Section title="Coaching" description="What to keep, and what to say differently next time.">
      {tooShort ? <TooShort /> : <PartNotice part={coaching} name="the coaching" />}
      {found && (
        <div className="grid items-start gap-x-8 gap-y-6 lg:grid-cols-[2fr_3fr]">
          <Points title="Strengths" points={found.strengths} none="No line stood out as skilful this time." />
          <Points title="Moments to improve" points={found.improvements} improve />
        </div>
      )}
      {found?.reading === "excerpt" && <Notice>{EXCERPT}</Notice>}
      {found?.reading === "lines" && (
        <Notice>
          The model read this session one line at a time. Each reason is the standard one for that kind of
          line, and each line to try answers only the client's last words, so check that it fits before you
          use it.
        </Notice>
      )}
    </Section>
  );
}

interface PointsProps {
  title: string;
  points: CoachingPoint[];
  none?: string;
  improve?: boolean;
}

function Points({ title, points, none, improve }: PointsProps) {
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <h3 className={clsx("eyebrow mt-2", !improve && "text-accent")}>{title}</h3>
      {points.length === 0 && <p className="text-muted">{none}</p>}
      <ul aria-label={title} className="flex flex-col gap-3">
        {points.map((point) => (
          <Point key={point.turn} point={point} improve={improve} />
        ))}
      </ul>
    </div>
  );
}

function Point({
  point: { turn, quote, why, better },
  improve,
}: {
  point: CoachingPoint;
  improve?: boolean;
}) {
  const { brief, turns, course } = useDebrief();
  const heard = turns[turn - 2]?.utterance;
  return (
    <li className={clsx(CARD, "flex break-inside-avoid flex-col gap-3 p-5")}>
      {improve && heard && (
        <p className="text-muted text-sm">
          {brief.name} had said: <span lang={brief.lang}>{heard}</span>
        </p>
      )}
      <blockquote
        lang={brief.lang}
        className={clsx(
          "border-l-2 pl-4 font-serif text-xl leading-snug",
          improve ? "border-caution" : "border-accent",
        )}
      >
        {quote}
      </blockquote>
      <p lang={brief.lang}>{why}</p>
      <div className="flex flex-wrap items-baseline gap-x-3">
        <EffectSummary effect={course.effects[turn - 1]} />
        <TurnLink turn={turn} />
      </div>
      {improve && (
        <div className="flex flex-col items-start gap-2 rounded-xl bg-accent-soft p-4">
          <h4 className="eyebrow text-accent">A line to try</h4>
          {better ? (
            <p lang={brief.lang} className="font-serif text-xl leading-snug">
              {better}
            </p>
          ) : (
            <p className="text-sm">The model found no line good enough to suggest. Try one of your own.</p>
          )}
          <TryAgain turn={turn} line={better ?? quote}>
            {better ? "Try this line" : "Try again from here"}
          </TryAgain>
        </div>
      )}
    </li>
  );
}
