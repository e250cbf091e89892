import { RotateCcw } from "lucide-react";
import type { ComponentProps } from "react";
import { branchAction } from "@/app/(app)/sessions/[id]/actions.ts";
import { newDraft, saveDraft } from "@/components/session/draft.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { useVisit } from "@/components/ui/use-visit.ts";
import { useDebrief } from "./debrief-context.ts";

type TryAgainProps = Pick<ComponentProps<typeof Button>, "variant" | "children"> & {
  turn: number;
  /** The words that will wait in the message box. */
  line: string;
};

export function TryAgain({ turn, line, variant, children }: TryAgainProps) {
  const { sessionId, own } = useDebrief();
  const { visit, visiting } = useVisit();
  const { run, pending, failure } = useAction(branchAction, (branchId) => {
    saveDraft(branchId, newDraft(line));
    visit(`/sessions/${branchId}`);
  });
  if (!own) return null;
  return (
    <>
      <Button
        variant={variant}
        size="small"
        className="print:hidden"
        busy={pending || visiting}
        onClick={() => run({ sessionId, turn })}
      >
        <RotateCcw /> {children}
      </Button>
      {failure && <Notice tone="danger">{failure.message}</Notice>}
    </>
  );
}
