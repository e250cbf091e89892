"use client";

import { useState } from "react";
import { checkModelAction, modelCheckAction } from "@/app/(app)/settings/model/actions.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { usePoll } from "@/components/ui/use-poll.ts";
import { counted } from "@/components/ui/words.ts";
import type { Fitness } from "@/lib/lab/eval/fitness.ts";
import type { ModelCheck as Check } from "@/lib/lab/eval/model-check.ts";
import { formatSpread, formatValue } from "@/lib/lab/metrics/figures.ts";

const VERDICTS = {
  fit: { tone: "accent", label: "Fit" },
  partly: { tone: "caution", label: "Partly fit" },
  unfit: { tone: "danger", label: "Not fit: use a larger model" },
} as const;

export function ModelCheck({ latest }: { latest?: Check }) {
  const [check, setCheck] = useState(latest);
  const { run, pending, failure } = useAction(checkModelAction, setCheck);
  const running = check !== undefined && !check.fitness && !check.failure;
  usePoll(modelCheckAction, running ? 1000 : undefined, setCheck);
  const problem = failure ?? check?.failure;

  return (
    <Section
      title="What it is fit for"
      description="Plays a few skilled and poor sessions in English, and sees whether the model tells them apart and stays a client. It takes a few minutes, and a provider bills its calls like any others."
      actions={
        <Button variant="secondary" disabled={pending || running} onClick={() => run(undefined)}>
          Check this model
        </Button>
      }
    >
      {problem && <Notice tone="danger">{problem.message}</Notice>}
      {running && (
        <Card className="flex flex-col gap-2 text-muted text-sm">
          <ProgressBar label="Checking the model" />
          {counted(check.calls, "call")} answered so far. You can leave this page.
        </Card>
      )}
      {check?.fitness && (
        <Card className="flex flex-col gap-4">
          <p className="text-muted text-sm">
            {check.model}, on a small sample of model-labelled lines. Ranges are 95% intervals.
          </p>
          {check.fitness.map((fitness) => (
            <Job key={fitness.job} {...fitness} />
          ))}
        </Card>
      )}
    </Section>
  );
}

function Job({ job, verdict, figures }: Fitness) {
  const { tone, label } = VERDICTS[verdict];
  return (
    <details className="border-t pt-4">
      <summary className="font-medium">
        {job} <Badge tone={tone}>{label}</Badge>
      </summary>
      <ul className="mt-2 flex flex-col gap-1 text-sm">
        {figures.map((figure) => (
          <li key={figure.key} className={figure.met ? "text-muted" : "text-danger"}>
            {figure.title}: {formatValue(figure.quantity, figure.value)} (
            {formatSpread(figure.quantity, figure)}){!figure.met && ", off target"}
          </li>
        ))}
      </ul>
    </details>
  );
}
