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

export function Ending({ ending }: { ending: Kind }) {
  const name = useSession((state) => state.brief.name);
  return (
    <Card className="flex flex-wrap items-center justify-between gap-3 py-4">
      <p className="font-serif text-xl">{endingText(ending, name)}</p>
      <ButtonLink href="/">Practise again</ButtonLink>
    </Card>
  );
}
