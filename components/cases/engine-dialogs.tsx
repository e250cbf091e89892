import { useState } from "react";
import { talkToCaseAction } from "@/app/(app)/cases/[id]/actions.ts";
import type { NamedEngine } from "@/app/(app)/cases/rows.ts";
import { ThemeSelect } from "@/components/start/theme-select.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Choice } from "@/components/ui/choice.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DownloadLink } from "@/components/ui/download-link.tsx";
import { useEditor } from "./editor-context.tsx";

interface EngineDialogProps {
  /** The engines that can play the case as it stands. */
  engines: NamedEngine[];
  onClose(): void;
}

export function TalkDialog({ engines, onClose }: EngineDialogProps) {
  const { id, draft } = useEditor();
  const [engine, setEngine] = useState(engines[0]);
  const [theme, setTheme] = useState(0);
  if (!engine) return null;
  return (
    <Dialog title={`Talk to ${draft.name}`} onClose={onClose}>
      <p className="text-muted">A coached session of your own, with the case as it stands now.</p>
      <Choice
        legend="Kind of client"
        options={engines.map(({ name, title }) => ({ value: name, label: title }))}
        value={engine.name}
        onChange={(chosen) => setEngine(engines.find(({ name }) => name === chosen))}
      />
      {engine.playsThemes && (
        <ThemeSelect
          titles={draft.resistance.themes.map(({ title }) => title)}
          value={theme}
          onChange={setTheme}
        />
      )}
      <ActionButton action={talkToCaseAction} input={{ id, engine: engine.name, theme }} className="self-end">
        Start
      </ActionButton>
    </Dialog>
  );
}

export function ExportDialog({ engines, onClose }: EngineDialogProps) {
  const { id, draft } = useEditor();
  return (
    <Dialog title={`Export ${draft.name}`} onClose={onClose}>
      <p className="text-muted">
        The file holds the whole case, locked text included. Importing it gives the same case.
      </p>
      <div className="flex flex-wrap gap-2">
        {engines.map(({ name, protocol }) => (
          <DownloadLink key={name} href={`/cases/${id}/export?format=${name}`}>
            {protocol} format
          </DownloadLink>
        ))}
      </div>
    </Dialog>
  );
}
