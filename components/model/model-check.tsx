"use client";

import { useState } from "react";
import { checkModelAction, modelCheckAction } from "@/app/(app)/settings/model/actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { usePoll } from "@/components/ui/use-poll.ts";
import { counted } from "@/components/ui/words.ts";
import type { ModelCheck as Check } from "@/lib/lab/eval/model-check.ts";
import { JobFitness } from "./job-fitness.tsx";

export function ModelCheck({ latest }: { latest?: Check }) {
  const [check, setCheck] = useState(latest);
  const { run, pending, failure } = useAction(checkModelAction, setCheck);
  const running = check !== undefined && !check.fitness && !check.failure;
  usePoll(modelCheckAction, running ? 1000 : undefined, setCheck);
  const problem = failure ?? check?.failure;

  return (
    <Section
      title="Is the model good enough?"
      description="Plays a few skilled and poor sessions in English, and sees whether the model tells them apart and stays a client. It takes a few minutes, and a provider bills its calls like any others."
      actions={
        <Button variant="secondary" busy={pending || running} onClick={() => run(undefined)}>
          Check this model
        </Button>
      }
    >
      {problem && <Notice tone="danger">{problem.message}</Notice>}
      <p role="status" className="sr-only">
        {check?.fitness && "The check is done."}
      </p>
      {running && (
        <Card className="flex flex-col gap-2 text-muted text-sm">
          <ProgressBar label="Checking the model" />
          {counted(check.calls, "call")} answered so far. You can leave this page.
        </Card>
      )}
      {check?.fitness && (
        <Card className="flex flex-col gap-4">
          <p className="text-muted text-sm">
            Checked: {check.model}, on a small sample of model-labelled lines. Ranges are 95% intervals.
          </p>
          {check.fitness.some(({ verdict }) => verdict === "chance") && (
            <Notice tone="caution">
              Where this model only guesses, debriefs leave its scores out and sessions carry a warning. A
              larger model would do. If it is a small one on your own server, first try “Small model” under
              More options, and check again.
            </Notice>
          )}
          {check.fitness.map((fitness) => (
            <JobFitness key={fitness.job} {...fitness} />
          ))}
        </Card>
      )}
    </Section>
  );
}
