import { ButtonLink } from "@/components/ui/button.tsx";
import { Card } from "@/components/ui/card.tsx";
import type { Ending as Kind } from "@/lib/sessions/events.ts";
import { useSession } from "./session-context.tsx";

function endingText(ending: Kind, name: string): string {
  const texts = {
    left: `${name} has walked out.`,
    finished: "This session is finished.",
    limit: "Time is up.",
  };
  return texts[ending];
}

interface EndingProps {
  ending: Kind;
  branch: boolean;
  /** Whether it has just taken the place of the message box, and so of the focus. */
  fresh: boolean;
}

/** The sentence takes the focus, since an Enter meant for the message box must not follow a link. */
const takeFocus = (sentence: HTMLElement | null) => sentence?.focus();

export function Ending({ ending, branch, fresh }: EndingProps) {
  const sessionId = useSession((state) => state.sessionId);
  const name = useSession((state) => state.brief.name);
  return (
    <Card className="flex flex-wrap items-center justify-between gap-3 py-4">
      <p ref={fresh ? takeFocus : undefined} tabIndex={-1} className="font-serif text-xl outline-none">
        {endingText(ending, name)}
      </p>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href="/" variant="secondary">
          Practise again
        </ButtonLink>
        <ButtonLink href={`/sessions/${sessionId}/debrief${branch ? "#attempts" : ""}`}>
          {branch ? "Compare your attempts" : "Go to the debrief"}
        </ButtonLink>
      </div>
    </Card>
  );
}
