import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { abandonWritingAction, stopWritingAction, writeCaseAction } from "@/app/(app)/cases/[id]/actions.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import type { Half } from "@/lib/cases/generator/brief.ts";
import { useEditor } from "./editor-context.tsx";
import { SavingButton } from "./saving-button.tsx";

export function WriteButton({ half, children }: { half: Half; children: ReactNode }) {
  const { id, view } = useEditor();
  return (
    <SavingButton
      variant="secondary"
      action={writeCaseAction}
      input={{ id, half }}
      disabled={view.writing?.state === "running"}
    >
      <Sparkles /> {children}
    </SavingButton>
  );
}

/** How far the generator has come, or why it stopped. */
export function WritingStatus() {
  const { id, view, editable } = useEditor();
  const { writing } = view;
  if (!writing) return null;
  if (writing.state === "halted") {
    const resume = (
      <>
        {" "}
        <SavingButton variant="secondary" size="small" action={writeCaseAction} input={{ id }}>
          Go on writing
        </SavingButton>
        <SavingButton variant="quiet" size="small" action={abandonWritingAction} input={{ id }}>
          Leave it
        </SavingButton>
      </>
    );
    return (
      <Notice tone={writing.failure ? "danger" : "neutral"} action={editable && resume}>
        The model has not finished this draft. What it wrote is kept. {writing.failure?.message}
      </Notice>
    );
  }
  const { title, done = 0, total = 1 } = writing.progress ?? {};
  const stop = (
    <SavingButton variant="secondary" size="small" action={stopWritingAction} input={{ id }}>
      Stop
    </SavingButton>
  );
  return (
    <Notice tone="accent" action={editable && stop}>
      <p role="status" className="mb-2">
        Writing {done + 1} of {total}: {title?.toLowerCase()}. You can edit meanwhile, or leave and come back.
      </p>
      <ProgressBar label="The model's progress" value={done} max={total} />
    </Notice>
  );
}
