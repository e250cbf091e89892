"use client";

import { clsx } from "clsx";
import { type ReactNode, useRef, useState } from "react";
import { saveDraftAction } from "@/app/(room)/sessions/[id]/aid-actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { TextAreaField } from "@/components/ui/field.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ELEMENTS, type Entries, MAX_ENTRY_LENGTH } from "@/lib/feedback/formulation/elements.ts";
import { orOffline } from "@/lib/result.ts";

interface FormulationDraftProps {
  sessionId: string;
  saved: Entries;
  /** What can be done with the draft. It gets the boxes that were changed here. */
  actions?(changed: Entries): ReactNode;
}

/** The boxes of the diagram. One save is on its way at a time, and takes with it all that was typed meanwhile. */
export function FormulationDraft({ sessionId, saved, actions }: FormulationDraftProps) {
  const [changed, setChanged] = useState<Entries>({});
  const [status, setStatus] = useState("Saves as you type");
  const [fault, setFault] = useState<string>();
  const outbox = useRef<{ entries: Entries; busy: boolean }>({ entries: {}, busy: false }).current;

  async function save() {
    if (outbox.busy) return;
    const { entries } = outbox;
    outbox.busy = true;
    setStatus("Saving…");
    const result = await orOffline(saveDraftAction({ sessionId, entries }));
    outbox.busy = false;
    setFault(result.ok ? undefined : result.failure.message);
    if (!result.ok) return setStatus("Not saved");
    if (outbox.entries !== entries) return save();
    outbox.entries = {};
    setStatus("Draft saved");
  }

  function type(change: Entries) {
    setChanged({ ...changed, ...change });
    outbox.entries = { ...outbox.entries, ...change };
    void save();
  }

  const entries = { ...saved, ...changed };
  const retry = (
    <Button variant="secondary" size="small" onClick={save}>
      Save again
    </Button>
  );
  return (
    <div className="@container flex flex-col gap-4">
      <div className="grid @md:grid-cols-2 gap-x-4 gap-y-3">
        {ELEMENTS.map(({ key, title, asks }) => (
          <TextAreaField
            key={key}
            label={title}
            placeholder={asks}
            maxLength={MAX_ENTRY_LENGTH}
            hint={
              entries[key]?.length === MAX_ENTRY_LENGTH &&
              `This box is full: it holds ${MAX_ENTRY_LENGTH} characters.`
            }
            value={entries[key] ?? ""}
            onChange={(event) => type({ [key]: event.target.value })}
          />
        ))}
      </div>
      {fault && (
        <Notice tone="danger" action={retry}>
          {fault}
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        {actions?.(changed)}
        <p className={clsx("ml-auto text-xs", fault ? "text-danger" : "text-muted")}>{status}</p>
      </div>
    </div>
  );
}
