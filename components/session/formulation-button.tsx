import { NotebookPen } from "lucide-react";
import dynamic from "next/dynamic";
import { useState } from "react";
import { readDraftAction } from "@/app/(room)/sessions/[id]/aid-actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import type { Entries } from "@/lib/feedback/formulation/elements.ts";
import { useSession } from "./session-context.tsx";

const FormulationDraft = dynamic(
  () => import("@/components/debrief/formulation-draft.tsx").then((module) => module.FormulationDraft),
  { ssr: false },
);

export function FormulationButton() {
  const sessionId = useSession((state) => state.sessionId);
  const [open, setOpen] = useState(false);
  const [saved, setSaved] = useState<Entries>();
  const { run, failure } = useAction(readDraftAction, setSaved);

  function show() {
    setSaved(undefined);
    setOpen(true);
    void run({ sessionId });
  }

  return (
    <>
      <Button variant="quiet" onClick={show} className="max-sm:px-3">
        <NotebookPen /> <span className="max-sm:sr-only">Formulation</span>
      </Button>
      {open && (
        <Dialog title="Your formulation" onClose={() => setOpen(false)}>
          <p className="text-muted text-sm">
            Note your picture of the client as it forms. You hand it in after the session.
          </p>
          {failure && <Notice tone="danger">{failure.message}</Notice>}
          {!saved && !failure && <ProgressBar label="Opening your notes" />}
          {saved && <FormulationDraft sessionId={sessionId} saved={saved} />}
        </Dialog>
      )}
    </>
  );
}
