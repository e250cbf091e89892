import { Badge } from "@/components/ui/badge.tsx";
import type { Fitness } from "@/lib/lab/eval/fitness.ts";
import { formatSpread, formatTarget, formatValue } from "@/lib/lab/metrics/figures.ts";

const VERDICTS = {
  fit: { tone: "accent", label: "Fit" },
  partly: { tone: "caution", label: "Partly fit" },
  unfit: { tone: "danger", label: "Not fit" },
  chance: { tone: "danger", label: "No better than chance" },
} as const;

/** One of a model's jobs, with the figures behind its verdict. */
export function JobFitness({ job, verdict, figures }: Fitness) {
  const { tone, label } = VERDICTS[verdict];
  return (
    <details className="border-t pt-4">
      <summary className="font-medium">
        {job} <Badge tone={tone}>{label}</Badge>
      </summary>
      <dl className="mt-3 grid gap-x-6 gap-y-2 text-sm sm:grid-cols-2">
        {figures.map(({ key, title, quantity, target, met, ...measured }) => (
          <div key={key}>
            <dt>{title}</dt>
            <dd className="text-muted">
              <strong className="text-ink">{formatValue(quantity, measured.value)}</strong> (
              {formatSpread(quantity, measured)}).{" "}
              <span className={met ? undefined : "font-medium text-danger"}>
                {met ? "Meets" : "Misses"} the target of {formatTarget(quantity, target)}.
              </span>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
