import { Copy, Download, MessageCircle } from "lucide-react";
import { useState } from "react";
import { caseEnginesAction, duplicateCaseAction, publishCaseAction } from "@/app/(app)/cases/[id]/actions.ts";
import type { NamedEngine } from "@/app/(app)/cases/rows.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { counted } from "@/components/ui/words.ts";
import { useEditor } from "./editor-context.tsx";
import { isUnsaved } from "./editor-store.ts";
import { ExportDialog, TalkDialog } from "./engine-dialogs.tsx";
import { SavingButton } from "./saving-button.tsx";
import { StatusBadge } from "./status-badge.tsx";
import { WritingStatus } from "./writing.tsx";

function focusFault(): void {
  const fault = document.querySelector<HTMLElement>("main [aria-invalid=true], main section [role=alert]");
  fault?.scrollIntoView({ block: "center" });
  fault?.focus({ preventScroll: true });
}

/** The case's name and state, and all that can be done with it. It stays in view where there is room. */
export function EditorBar() {
  const editor = useEditor();
  const { id, draft, view, editable, failure, showGaps, sync, requireComplete } = editor;
  const [dialog, setDialog] = useState<"talk" | "export">();
  const [engines, setEngines] = useState<NamedEngine[]>();
  const opening = useAction(caseEnginesAction, setEngines);
  const publishing = useAction(publishCaseAction, sync);

  async function ifComplete(act: () => void) {
    if (await requireComplete()) act();
    else requestAnimationFrame(focusFault);
  }
  const open = (name: typeof dialog) =>
    ifComplete(() => {
      setDialog(name);
      void opening.run({ id });
    });
  const close = () => setEngines(undefined);

  const unsaved = isUnsaved(editor);
  const unpublished = view.status === "draft" || view.status === "changed";
  const faults = showGaps ? Object.keys(view.faults).length : 0;
  const refusal = opening.failure ?? publishing.failure;
  return (
    <div className="-mx-2 z-10 flex flex-col gap-3 border-b bg-paper px-2 py-3 md:sticky md:top-0">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-1">
          <h1
            lang={draft.lang}
            className="max-w-full truncate font-serif text-3xl tracking-tight sm:max-w-sm sm:text-4xl"
          >
            {draft.name.trim() || "Untitled"}
          </h1>
          <StatusBadge status={view.status} />
          {editable && (
            <p className="text-muted text-sm">{unsaved ? (failure ? "Not saved" : "Saving…") : "Saved"}</p>
          )}
        </div>
        <div className="flex flex-wrap gap-2 print:hidden">
          <SavingButton variant="secondary" action={duplicateCaseAction} input={{ id }}>
            <Copy /> Duplicate
          </SavingButton>
          <Button variant="secondary" onClick={() => open("export")}>
            <Download /> Export
          </Button>
          <Button variant="secondary" onClick={() => open("talk")}>
            <MessageCircle /> Talk to this {unpublished ? "draft" : "client"}
          </Button>
          {editable && unpublished && (
            <Button busy={publishing.pending} onClick={() => ifComplete(() => publishing.run({ id }))}>
              {view.status === "draft" ? "Publish" : "Publish changes"}
            </Button>
          )}
        </div>
      </div>
      {failure && (
        <Notice tone="danger">
          {failure.message}{" "}
          {unsaved && "Keep this page open: your changes are only here until they are saved."}
        </Notice>
      )}
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      {faults > 0 && (
        <Notice tone="caution">This case is not complete: {counted(faults, "field")} to see to.</Notice>
      )}
      <WritingStatus />
      {engines && dialog === "talk" && <TalkDialog engines={engines} onClose={close} />}
      {engines && dialog === "export" && <ExportDialog engines={engines} onClose={close} />}
    </div>
  );
}
