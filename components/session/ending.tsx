import { ButtonLink } from "@/components/ui/button.tsx";
import { Card } from "@/components/ui/card.tsx";
import type { Ending as Kind } from "@/lib/sessions/events.ts";
import { useSession } from "./session-context.tsx";

export function endingText(ending: Kind, name: string): string {
  const texts = {
    left: `${name} has walked out.`,
    finished: "This session is finished.",
    limit: "Time is up.",
  };
  return texts[ending];
}

export function Ending({ ending, branch }: { ending: Kind; branch: boolean }) {
  const sessionId = useSession((state) => state.sessionId);
  const name = useSession((state) => state.brief.name);
  return (
    <Card className="flex flex-wrap items-center justify-between gap-3 py-4">
      <p className="font-serif text-xl">{endingText(ending, name)}</p>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href="/" prefetch={false} variant="secondary">
          Practise again
        </ButtonLink>
        <ButtonLink href={`/sessions/${sessionId}/debrief${branch ? "#attempts" : ""}`} prefetch={false}>
          {branch ? "Compare your attempts" : "Go to the debrief"}
        </ButtonLink>
      </div>
    </Card>
  );
}
