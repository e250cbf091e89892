import { clsx } from "clsx";
import { startExperimentAction } from "@/app/(app)/lab/experiments/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { capitalised } from "@/components/ui/words.ts";
import { formatCount, formatDuration } from "@/lib/lab/experiments/cost-words.ts";
import type { Cost } from "@/lib/lab/experiments/estimate.ts";
import type { PlanForm } from "@/lib/lab/experiments/plan-form.ts";
import type { Failure } from "@/lib/problem.ts";

interface CostCardProps {
  plan: PlanForm;
  estimate: { value?: Cost; failure?: Failure; stale: boolean };
}

/** The form's own names for the plan's fields, where the two differ. */
const LABELS: Record<string, string> = {
  cases: "Clients",
  tokenCap: "Token cap",
  concurrency: "Sessions at once",
};

/** An experiment can start only while its cost is on show. */
export function CostCard({ plan, estimate: { value: cost, failure, stale } }: CostCardProps) {
  const rows = cost && {
    Sessions: formatCount(cost.sessions),
    "Model calls": `up to ${formatCount(cost.calls)}`,
    Tokens: `about ${formatCount(cost.tokens)}`,
    Time: `about ${formatDuration(cost.seconds)}`,
  };
  return (
    <section
      aria-label="Cost"
      aria-busy={stale}
      className={clsx(CARD, "flex flex-col gap-4 p-5 lg:sticky lg:top-6")}
    >
      <h2 className="font-serif text-2xl">What it will take</h2>
      {rows && (
        <>
          <dl aria-live="polite" className="divide-y text-sm tabular-nums">
            {Object.entries(rows).map(([name, value]) => (
              <div key={name} className="flex justify-between gap-4 py-2">
                <dt className="text-muted">{name}</dt>
                <dd className="font-medium">{value}</dd>
              </div>
            ))}
          </dl>
          <p className="text-muted text-xs">
            {cost.timed
              ? "The time comes from this model's earlier experiments."
              : "The time is a rough guess, until this model has played an experiment here."}
          </p>
          {cost.tokenCap !== null && cost.tokenCap < cost.tokens && (
            <Notice tone="caution">
              The token cap is below this estimate, so it will probably halt early.
            </Notice>
          )}
        </>
      )}
      {failure && (
        <Notice tone="danger">
          {failure.message.replace(/^\w+/, (word) => LABELS[word] ?? capitalised(word))}
        </Notice>
      )}
      {!cost && !failure && <ProgressBar label="Working out the cost" />}
      <ActionButton action={startExperimentAction} input={plan} disabled={stale || !cost}>
        Start experiment
      </ActionButton>
    </section>
  );
}
