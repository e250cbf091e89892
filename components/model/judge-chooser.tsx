"use client";

import { useState } from "react";
import { forgetJudgeAction } from "@/app/(app)/settings/model/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Section } from "@/components/ui/heading.tsx";
import type { EndpointView } from "@/lib/model/choice.ts";
import { EndpointForm } from "./endpoint-form.tsx";

export function JudgeChooser({ judge }: { judge?: EndpointView }) {
  const [choosing, setChoosing] = useState(false);
  // Once one is saved, going back must find the form folded.
  if (judge && choosing) setChoosing(false);
  return (
    <Section
      title="Critics and debrief"
      description={
        judge
          ? `Transcripts and cases are sent to ${judge.baseUrl} to be rated.`
          : "The model that plays the clients also rates the trainee. A stronger one can take that over, and is then sent transcripts and cases."
      }
      actions={
        judge ? (
          <ActionButton variant="secondary" action={forgetJudgeAction} input={undefined}>
            Go back to the clients' model
          </ActionButton>
        ) : (
          <Button variant="secondary" onClick={() => setChoosing(!choosing)}>
            {choosing ? "Keep one model for both" : "Use a stronger model"}
          </Button>
        )
      }
    >
      {(judge || choosing) && (
        <EndpointForm key={String(judge === undefined)} purpose="judge" stored={judge} />
      )}
    </Section>
  );
}
