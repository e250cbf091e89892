import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { hintAction } from "@/app/(room)/sessions/[id]/aid-actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import type { Hint } from "@/lib/feedback/hints.ts";
import { focusMessageBox } from "./composer.tsx";
import { useSession } from "./session-context.tsx";
import { isAnswering } from "./session-store.ts";

async function askForHint(sessionId: string) {
  const asked = await hintAction({ sessionId });
  return asked.ok ? asked.value.hint : asked;
}

export function HintBar({ given }: { given?: Hint }) {
  const sessionId = useSession((state) => state.sessionId);
  const turn = useSession((state) => state.view.turns.length + 1);
  const answering = useSession(isAnswering);
  const [hint, setHint] = useState(given);
  const { run, pending, failure } = useAction(askForHint, (hint) => {
    setHint(hint);
    focusMessageBox();
  });
  const text = hint?.turn === turn ? hint.text : undefined;
  return (
    <div className="flex flex-col">
      <div aria-live="polite">
        {text && (
          <Notice tone="accent">
            <span className="font-semibold">Hint.</span> {text}
          </Notice>
        )}
      </div>
      {failure && !pending && <Notice tone="danger">{failure.message}</Notice>}
      {!text && (
        <Button
          variant="quiet"
          size="small"
          className="self-start"
          busy={pending}
          disabled={answering}
          onClick={() => run(sessionId)}
        >
          <Lightbulb /> {pending ? "Thinking…" : "Give me a hint"}
        </Button>
      )}
    </div>
  );
}
