"use client";

import { Upload } from "lucide-react";
import { useState } from "react";
import { importPresetAction } from "@/app/(app)/lab/presets/actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { useVisit } from "@/components/ui/use-visit.ts";

export function PresetImport({ maxBytes }: { maxBytes: number }) {
  const [open, setOpen] = useState(false);
  const { visit, visiting } = useVisit();
  const { run, pending, failure } = useAction(importPresetAction, ({ href }) => visit(href));
  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        <Upload /> Import
      </Button>
      {open && (
        <Dialog title="Import a preset" onClose={() => setOpen(false)}>
          <TextField
            type="file"
            label="Preset file"
            hint="A file exported from Practicum. It is added to your presets, and replaces none."
            accept=".json,.yaml,.yml,.txt"
            disabled={pending || visiting}
            error={failure?.message}
            onChange={async ({ target }) => {
              // One byte past the limit is enough for the server to refuse a large file in its own words.
              const file = target.files?.[0]?.slice(0, maxBytes + 1);
              if (file) await run({ file });
              target.value = "";
            }}
          />
        </Dialog>
      )}
    </>
  );
}
