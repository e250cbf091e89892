import { archiveCaseAction, discardCaseAction } from "@/app/(app)/cases/[id]/actions.ts";
import { useEditor } from "./editor-context.tsx";
import { SavingButton } from "./saving-button.tsx";

const DELETE = {
  title: "Delete this draft?",
  text: "It has never been published, so nothing of it will be left. Sessions with it stay as they were.",
  button: "Delete",
};

const DISCARD = {
  title: "Discard the changes?",
  text: "The case goes back to its published version. Everyone's changes since then are lost.",
  button: "Discard",
};

/** The ways to put a case away, kept far from the everyday buttons. */
export function EditorFooter() {
  const { id, view } = useEditor();
  const archived = view.status === "archived";
  return (
    <div className="flex flex-wrap items-center justify-end gap-2 border-t pt-6 print:hidden">
      <p className="mr-auto text-muted text-sm">Editing or archiving a case never changes a past session.</p>
      {view.status === "changed" && (
        <SavingButton variant="danger" action={discardCaseAction} input={{ id }} confirm={DISCARD}>
          Discard changes
        </SavingButton>
      )}
      {view.status === "draft" ? (
        <SavingButton
          variant="danger"
          action={discardCaseAction}
          input={{ id }}
          confirm={DELETE}
          next="/cases?shelf=drafts"
        >
          Delete draft
        </SavingButton>
      ) : (
        <SavingButton variant="secondary" action={archiveCaseAction} input={{ id, archived: !archived }}>
          {archived ? "Restore" : "Archive"}
        </SavingButton>
      )}
    </div>
  );
}
