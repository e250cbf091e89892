import { LifeBuoy } from "lucide-react";
import { useState } from "react";
import { Button, buttonClass } from "@/components/ui/button.tsx";
import { ScrollRegion } from "@/components/ui/scroll-region.tsx";
import { HELP_MESSAGE, HELP_URL } from "@/lib/sessions/help.ts";
import { useSession } from "./session-context.tsx";

/** Always in the room, since no check notices everything. */
export function HelpLink() {
  return (
    <a
      href={HELP_URL}
      target="_blank"
      rel="noreferrer"
      className="flex min-h-6 items-center gap-1.5 self-end text-muted text-xs hover:text-ink hover:underline"
    >
      <LifeBuoy className="size-3.5" /> Need help yourself?
    </a>
  );
}

/** It looks like nothing else in the room, so that it is not taken for a note about the case. */
export function HelpNotice() {
  const alarms = useSession((state) => state.view.alarms);
  const [dismissed, setDismissed] = useState(0);
  if (alarms <= dismissed) return null;
  return (
    <ScrollRegion
      label="Help for you"
      className="flex max-h-[55dvh] flex-col gap-2 rounded-2xl border-2 border-ink bg-surface p-4 shadow-lg"
    >
      <h2 className="flex items-center gap-2 font-serif text-xl">
        <LifeBuoy className="size-5 text-accent" /> Are you all right?
      </h2>
      <p role="alert" className="text-sm">
        {HELP_MESSAGE}
      </p>
      <div className="flex flex-wrap gap-2">
        <a href={HELP_URL} target="_blank" rel="noreferrer" className={buttonClass()}>
          Find a crisis line
        </a>
        <Button variant="secondary" onClick={() => setDismissed(alarms)}>
          Dismiss
        </Button>
      </div>
    </ScrollRegion>
  );
}
