"use client";

import { useState } from "react";
import {
  generateFromDiagramAction,
  generateFromFileAction,
  generateFromParagraphAction,
} from "@/app/(app)/cases/generate/actions.ts";
import { Card } from "@/components/ui/card.tsx";
import { Choice } from "@/components/ui/choice.tsx";
import { TextAreaField, TextField } from "@/components/ui/field.tsx";
import { Form } from "@/components/ui/form.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { useVisit } from "@/components/ui/use-visit.ts";
import { FilePicker } from "./file-picker.tsx";

const SOURCES = [
  { value: "paragraph", label: "Paragraph", hint: "A whole case, for both kinds of client." },
  {
    value: "diagram",
    label: "Diagram and quotes",
    hint: "A resistant client, in the two stages of the CARS generator: first a persona, then a session.",
  },
  { value: "file", label: "File", hint: "Several clients at once, each as a draft of its own." },
];

const EACH_ON_A_LINE = "One to a line.";

export function GeneratorForm({ maxBytes }: { maxBytes: number }) {
  const [source, setSource] = useState("paragraph");
  const { visit, visiting } = useVisit();
  const open = ({ href }: { href: string }) => visit(href);
  const upload = useAction(generateFromFileAction, open);
  const busy = upload.pending || visiting;

  // Every form stays mounted, so that looking at another loses nothing that was typed.
  return (
    <>
      <Choice
        legend="Start from"
        options={SOURCES}
        value={source}
        onChange={setSource}
        hint={SOURCES.find(({ value }) => value === source)?.hint}
      />
      <Card hidden={source !== "paragraph"} inert={visiting}>
        <Form action={generateFromParagraphAction} submit="Write a draft" onDone={open}>
          <TextAreaField
            name="description"
            label="Who is the client?"
            hint="Their age and work, what troubles them, and what lies behind it. Write in English or Chinese."
            required
            className="[&>textarea]:min-h-40"
          />
        </Form>
      </Card>
      <Card hidden={source !== "diagram"} inert={visiting}>
        <Form action={generateFromDiagramAction} submit="Write a draft" onDone={open}>
          <TextField name="main_ccd.name" label="Name" required />
          <TextAreaField name="main_ccd.relevant_history" label="Relevant history" required />
          <TextAreaField name="main_ccd.core_beliefs" label="Core beliefs" hint={EACH_ON_A_LINE} required />
          <TextAreaField
            name="main_ccd.intermediate_beliefs"
            label="Intermediate beliefs"
            hint={EACH_ON_A_LINE}
            required
          />
          <TextAreaField
            name="main_ccd.coping_strategies"
            label="Coping strategies"
            hint={EACH_ON_A_LINE}
            required
          />
          <TextAreaField
            name="mesc_sentences"
            label="Things the client says"
            hint="Three or more sentences, one to a line."
            required
          />
          <TextAreaField
            name="dialogue_excerpt"
            label="A few turns from a session"
            hint="One turn to a line, beginning with “Therapist:” or “Client:”."
            required
          />
        </Form>
      </Card>
      {source === "file" && (
        <>
          <FilePicker maxBytes={maxBytes} disabled={busy} onPick={(file) => file && upload.run({ file })}>
            Input for the CARS generator, a paragraph in a .txt file, or cases that play on only one engine.
          </FilePicker>
          {upload.failure && <Notice tone="danger">{upload.failure.message}</Notice>}
        </>
      )}
      {busy && <ProgressBar label="Opening the draft" />}
    </>
  );
}
