"use client";

import { Upload } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import {
  importRosterAction,
  previewRosterAction,
  readRosterFileAction,
} from "@/app/(app)/classes/actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextAreaField, TextField } from "@/components/ui/field.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import type { RosterPreview } from "@/lib/classroom/classes/roster.ts";
import { MAX_ROSTER_BYTES } from "@/lib/classroom/classes/roster-limits.ts";
import { RosterTable } from "./roster-table.tsx";

export function RosterImport({ classId }: { classId: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        <Upload /> Import a roster
      </Button>
      {open && (
        <Dialog title="Import a roster" onClose={() => setOpen(false)}>
          <RosterForm classId={classId} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function RosterForm({ classId, onDone }: { classId: string; onDone(): void }) {
  const router = useRouter();
  const [text, setText] = useState("");
  const [previewed, setPreviewed] = useState<{ text: string; roster: RosterPreview }>();
  const preview = useAction(async (text: string) => {
    const result = await previewRosterAction({ classId, text });
    setPreviewed(result.ok ? { text, roster: result.value } : undefined);
    return result;
  });
  const read = useAction(
    // One byte past the limit is enough for the server to say that the file is too large.
    async (file: File) =>
      readRosterFileAction({
        bytes: new Uint8Array(await file.slice(0, MAX_ROSTER_BYTES + 1).arrayBuffer()),
      }),
    (text) => {
      setText(text);
      void preview.run(text);
    },
  );
  const save = useAction(importRosterAction, () => {
    router.refresh();
    onDone();
  });
  const roster = previewed?.text === text ? previewed.roster : undefined;
  const invitees = roster?.people.filter(({ standing }) => standing !== "member").length ?? 0;

  return (
    <>
      <TextField
        label="A CSV file"
        type="file"
        className="[&_input]:file:mr-3 [&_input]:file:font-medium [&_input]:file:text-accent"
        accept=".csv,.tsv,.txt,text/*"
        error={read.failure?.message}
        onChange={({ target }) => target.files?.[0] && read.run(target.files[0])}
      />
      <TextAreaField
        label="Or cells pasted from a spreadsheet"
        hint="A name and an email on each row. Headings and other columns do no harm."
        className="[&_textarea]:max-h-48"
        spellCheck={false}
        error={preview.failure?.message}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {roster && <RosterTable roster={roster} />}
      {save.failure && <Notice tone="danger">{save.failure.message}</Notice>}
      {roster ? (
        <Button
          className="self-end"
          busy={save.pending}
          disabled={roster.faults.length > 0 || invitees === 0}
          onClick={() => save.run({ classId, text })}
        >
          Invite {invitees === 1 ? "1 person" : `${invitees} people`}
        </Button>
      ) : (
        <Button
          className="self-end"
          busy={preview.pending}
          disabled={!text.trim()}
          onClick={() => preview.run(text)}
        >
          Preview
        </Button>
      )}
    </>
  );
}
