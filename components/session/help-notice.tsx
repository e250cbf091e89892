import { useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { HELP_MESSAGE } from "@/lib/sessions/help.ts";
import { useSession } from "./session-context.tsx";

export function HelpNotice() {
  const alarms = useSession((state) => state.view.alarms);
  const [dismissed, setDismissed] = useState(0);
  if (alarms <= dismissed) return null;
  const dismiss = (
    <Button size="small" variant="secondary" onClick={() => setDismissed(alarms)}>
      Dismiss
    </Button>
  );
  return (
    <Notice tone="caution" action={dismiss}>
      <p role="alert">{HELP_MESSAGE}</p>
    </Notice>
  );
}
