"use client";

import { useState } from "react";
import type { LabChoices } from "@/app/(app)/lab/choices.ts";
import { estimateExperimentAction } from "@/app/(app)/lab/experiments/actions.ts";
import { EnginePicker } from "@/components/start/preset-picker.tsx";
import { Card } from "@/components/ui/card.tsx";
import { CheckField, SelectField, TextAreaField, TextField } from "@/components/ui/field.tsx";
import { FailureContext } from "@/components/ui/form.tsx";
import type { EngineName } from "@/lib/engines/registry.ts";
import { CasePicker } from "./case-picker.tsx";
import { CheckList, type CheckOption } from "./check-list.tsx";
import { CostCard } from "./cost-card.tsx";
import { type Draft, firstDraft, forEngine, planOfDraft, SCRIPT, SESSION } from "./experiment-draft.ts";
import { useAnswer } from "./use-answer.ts";

interface ExperimentFormProps {
  choices: LabChoices;
  first: { engine: EngineName; preset?: string };
  limits: { turns: number; concurrency: number };
  styles: CheckOption[];
  /** The viewer's own sessions, whose lines can be said again. */
  sessions: CheckOption[];
}

const STAND_INS = [
  { id: SCRIPT, label: "A script", hint: "Fixed lines of your own, the same in every session." },
  { id: SESSION, label: "One of your sessions", hint: "What you said there, said again." },
];

export function ExperimentForm({ choices, first, limits, styles, sessions }: ExperimentFormProps) {
  const [draft, setDraft] = useState(() => firstDraft(choices, first, sessions[0]?.id));
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const plan = planOfDraft(draft);
  const estimate = useAnswer(estimateExperimentAction, plan);
  const cases = choices.cases.filter(({ engines }) => engines.includes(draft.client));
  const presets = choices.engines.find(({ name }) => name === draft.client)?.presets ?? [];
  const field = (name: "name" | "script" | "session" | "repeats" | "turns" | "tokenCap" | "concurrency") => ({
    name,
    value: draft[name],
    onChange: ({ target }: { target: { value: string } }) => change({ [name]: target.value }),
  });

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <FailureContext value={estimate.failure}>
        <Card className="flex min-w-0 flex-col gap-6">
          <EnginePicker
            engines={choices.engines}
            value={{ engine: draft.client, preset: "" }}
            onChange={({ engine }) => change(forEngine(choices, engine))}
          />
          <CheckList
            legend="Presets (each is compared with the first that you tick)"
            options={presets.map(({ id, label, description }) => ({ id, label, hint: description }))}
            value={draft.presets}
            onChange={(presets) => change({ presets })}
          />
          <CheckList
            legend="Therapists (they see only what a trainee sees in an exam)"
            options={[...styles, ...STAND_INS.filter(({ id }) => id !== SESSION || sessions.length > 0)]}
            value={draft.therapists}
            onChange={(therapists) => change({ therapists })}
          />
          {draft.therapists.includes(SCRIPT) && (
            <TextAreaField
              label="Script"
              hint="One turn a line. A session ends when the lines run out."
              {...field("script")}
            />
          )}
          {draft.therapists.includes(SESSION) && (
            <SelectField label="Session to replay" {...field("session")}>
              {sessions.map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </SelectField>
          )}
          <CasePicker cases={cases} value={draft.cases} onChange={(cases) => change({ cases })} />
          <div className="grid gap-5 border-t pt-5 sm:grid-cols-2">
            <TextField
              label="Repeats"
              hint="More repeats give narrower intervals."
              type="number"
              min={1}
              {...field("repeats")}
            />
            <TextField
              label="Turns"
              hint={`In each session. From 1 to ${limits.turns}.`}
              type="number"
              min={1}
              {...field("turns")}
            />
            <TextField
              label="Token cap"
              hint="The experiment halts here. You can then raise the cap and go on."
              type="number"
              min={1}
              placeholder={String(estimate.value?.tokenCap ?? "None")}
              {...field("tokenCap")}
            />
            <TextField
              label="Sessions at once"
              hint={`From 1 to ${limits.concurrency}. Lower it for a small server or a tight rate limit.`}
              type="number"
              min={1}
              placeholder={String(estimate.value?.concurrency ?? "")}
              {...field("concurrency")}
            />
            <TextField
              label="Name"
              hint="Optional. Without one, it is named after its presets."
              {...field("name")}
            />
          </div>
          {choices.assessed.includes(draft.client) && (
            <CheckField
              label="Score how much of the true beliefs each transcript shows (IDSS)"
              checked={draft.idss}
              onChange={({ target }) => change({ idss: target.checked })}
            />
          )}
        </Card>
      </FailureContext>
      <CostCard plan={plan} estimate={estimate} />
    </div>
  );
}
