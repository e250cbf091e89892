"use client";

import { clsx } from "clsx";
import { useState } from "react";
import type { LabChoices } from "@/app/(app)/lab/choices.ts";
import { previewPresetAction, savePresetAction } from "@/app/(app)/lab/presets/actions.ts";
import { EnginePicker, type PresetChoice } from "@/components/start/preset-picker.tsx";
import { SettingFields } from "@/components/start/setting-fields.tsx";
import { CARD, Card } from "@/components/ui/card.tsx";
import { SelectField, TextField } from "@/components/ui/field.tsx";
import { FailureContext, Form } from "@/components/ui/form.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { CheckList } from "./check-list.tsx";
import { TurnStrip } from "./turn-strip.tsx";
import { useAnswer } from "./use-answer.ts";

type Draft = Parameters<typeof savePresetAction>[0];

export function PresetEditor({
  choices: { engines, cases, classes },
  draft: first,
}: {
  choices: LabChoices;
  draft: Draft;
}) {
  const [draft, setDraft] = useState(first);
  const [chosenCase, setChosenCase] = useState<string>();
  const { engine, settings } = draft;
  const playable = cases.filter((each) => each.engines.includes(engine));
  const caseId = (playable.find(({ id }) => id === chosenCase) ?? playable[0])?.id ?? "";
  const preview = useAnswer(previewPresetAction, { engine, settings, caseId });
  const fields = engines.find(({ name }) => name === engine)?.fields ?? [];
  const atFault = fields.find(({ key }) => key === preview.failure?.field);

  function changeEngine({ engine, preset }: PresetChoice) {
    const presets = engines.find(({ name }) => name === engine)?.presets;
    setDraft({ ...draft, engine, settings: presets?.find(({ id }) => id === preset)?.settings ?? {} });
  }

  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <Card className="min-w-0">
        <Form
          action={(_fields: Draft) => savePresetAction(draft)}
          submit="Save preset"
          next="/lab"
          className="gap-5"
        >
          <TextField
            name="name"
            label="Name"
            hint="Trainees see this name."
            required
            value={draft.name}
            onChange={({ target }) => setDraft({ ...draft, name: target.value })}
          />
          {!draft.id && (
            <EnginePicker engines={engines} value={{ engine, preset: "" }} onChange={changeEngine} />
          )}
          <div className="grid gap-5 border-y py-5 *:row-span-3 sm:grid-cols-2 [&>div>label]:self-end [&>div]:grid [&>div]:grid-rows-subgrid">
            <FailureContext value={preview.failure}>
              <SettingFields
                fields={fields}
                values={settings}
                onChange={(settings) => setDraft({ ...draft, settings })}
              />
            </FailureContext>
          </div>
          {classes.length > 0 ? (
            <CheckList
              legend="Share with a class, for free practice"
              options={classes.map(({ id, name }) => ({ id, label: name }))}
              value={draft.classIds}
              onChange={(classIds) => setDraft({ ...draft, classIds })}
            />
          ) : (
            <p className="text-muted text-sm">
              Once you teach a class, you can share this preset with it here.
            </p>
          )}
        </Form>
      </Card>
      <section
        aria-label="Preview"
        className={clsx(CARD, "flex min-w-0 flex-col gap-4 p-5 max-lg:order-first lg:sticky lg:top-6")}
      >
        <h2 className="font-serif text-2xl">What it does</h2>
        {preview.value?.strip && <TurnStrip strip={preview.value.strip} />}
        {preview.value && <Notice>Trainees will read: {preview.value.description}</Notice>}
        {preview.failure && (
          <Notice tone="caution">
            {atFault ? `Correct “${atFault.title}” to see the preview.` : preview.failure.message}
          </Notice>
        )}
        {!preview.value && !preview.failure && <ProgressBar label="Working out the preview" />}
        <SelectField
          label="With this client"
          value={caseId}
          onChange={({ target }) => setChosenCase(target.value)}
        >
          {playable.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      </section>
    </div>
  );
}
