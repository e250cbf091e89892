import { Trash2 } from "lucide-react";
import { deleteSessionAction } from "@/app/(app)/sessions/[id]/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";

export function DeleteButton({ sessionId, next }: { sessionId: string; next?: string }) {
  return (
    <ActionButton
      action={deleteSessionAction}
      input={{ sessionId }}
      next={next}
      variant="quiet"
      size="icon"
      aria-label="Delete session"
      confirm={{
        title: "Delete this session?",
        text: "Its transcript, formulation and feedback are erased for good. Other attempts at it stay.",
        button: "Delete for good",
      }}
    >
      <Trash2 />
    </ActionButton>
  );
}
