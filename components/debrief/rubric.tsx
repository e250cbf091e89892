import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Pips } from "@/components/ui/pips.tsx";
import type { DebriefData } from "@/lib/feedback/debrief.ts";
import { EXCERPT, UNSCORED } from "@/lib/feedback/labels.ts";
import { MAX_SCORE, MAX_TOTAL, type RubricItemId, totalOf } from "@/lib/feedback/rubric/items.ts";
import { useDebrief } from "./debrief-context.ts";
import { PartNotice, RequestButton } from "./feedback-status.tsx";
import { TooShort } from "./too-short.tsx";
import { TurnLink } from "./turn-link.tsx";

interface RubricProps {
  extras?: Partial<Record<RubricItemId, ReactNode>>;
  footer?: ReactNode;
}

export function Rubric({ extras, footer }: RubricProps) {
  const { rubric, feedback } = useDebrief();
  const { found } = feedback.rubric;
  const findings = rubric.flatMap(({ id }) => found[id] ?? []);
  const scored = findings.filter(({ score }) => score !== null).length;
  const total = totalOf(Object.fromEntries(rubric.map(({ id }) => [id, found[id]?.score])));
  const dropped = findings.some((finding) => finding.score === null && finding.cause === "unsupported");
  return (
    <Section
      title="Rubric"
      description="Eleven skills, each from 0 to 6, aligned with the Cognitive Therapy Rating Scale (CTRS). They were made for a whole session."
    >
      {feedback.tooShort ? <TooShort /> : <PartNotice part={feedback.rubric} name="the rubric" />}
      {findings.length > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <p className="flex flex-wrap items-center gap-2 text-muted text-sm">
            <Badge tone="caution">A model's draft, not a grade</Badge> by {feedback.models.join(", ")}
          </p>
          {total === null ? (
            <p className="text-muted text-sm">
              No total: {scored} of {rubric.length} items are scored
            </p>
          ) : (
            <p className="text-muted">
              Total <span className="font-serif text-3xl text-ink">{total}</span> of {MAX_TOTAL}
            </p>
          )}
        </div>
      )}
      {findings.some(({ reading }) => reading === "excerpt") && <Notice>{EXCERPT}</Notice>}
      {findings.some(({ reading }) => reading === "lines") && (
        <Notice>
          The model read this session one line at a time, because it was too small to weigh it whole. Each
          score is the average for the lines that bear on the item, so take it as a rough guide.
        </Notice>
      )}
      {dropped && !feedback.rubric.failure && (
        <Notice action={<RequestButton>Ask again</RequestButton>}>
          Scores without a true quote were dropped.
        </Notice>
      )}
      {(!feedback.tooShort || extras) && (
        <ul aria-label="Rubric items" className={clsx(CARD, "divide-y")}>
          {rubric.map((item) => (
            <Item key={item.id} item={item} extra={extras?.[item.id]} />
          ))}
        </ul>
      )}
      {footer}
    </Section>
  );
}

function Item({ item, extra }: { item: DebriefData["rubric"][number]; extra?: ReactNode }) {
  const { brief, feedback } = useDebrief();
  const finding = feedback.rubric.found[item.id];
  const absence = feedback.rubric.pending ? "Reading…" : feedback.rubric.failure ? "Missing" : "Not rated";
  return (
    <li className="flex break-inside-avoid flex-col gap-x-8 gap-y-3 p-5 md:flex-row">
      <div className="shrink-0 text-sm md:w-72">
        <h3 className="font-medium text-base">{item.title}</h3>
        <details className="text-muted">
          <summary className="min-h-6">{item.asks}</summary>
          <dl className="mt-1 grid grid-cols-[auto_1fr] gap-x-2 gap-y-1">
            {item.anchors.map((anchor, index) => (
              <div key={anchor} className="contents">
                <dt className="font-semibold">{2 * index}</dt>
                <dd>{anchor}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
      <div className="flex min-w-0 flex-1 flex-col items-start gap-1.5 text-sm">
        {!finding && <Badge tone={absence === "Missing" ? "danger" : "neutral"}>{absence}</Badge>}
        {finding?.score === null && (
          <>
            <Badge>{UNSCORED[finding.cause].title}</Badge>
            <p className="text-muted">{UNSCORED[finding.cause].text}</p>
          </>
        )}
        {finding && finding.score !== null && (
          <>
            <p className="flex items-center gap-2 font-medium">
              <Pips value={finding.score} max={MAX_SCORE} />
              {finding.score} of {MAX_SCORE}
            </p>
            <p>
              <q lang={brief.lang} className="mr-2 font-serif text-lg leading-snug">
                {finding.evidence.quote}
              </q>{" "}
              <TurnLink turn={finding.evidence.turn} />
            </p>
            <p lang={brief.lang} className="text-muted">
              {finding.reason}
            </p>
          </>
        )}
      </div>
      {extra && <div className="shrink-0 md:max-w-80">{extra}</div>}
    </li>
  );
}
