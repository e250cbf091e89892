import { useEffect, useState } from "react";
import { readFeedbackAction } from "@/app/(app)/sessions/[id]/actions.ts";
import type { DebriefData } from "@/lib/feedback/debrief.ts";
import { orOffline } from "@/lib/result.ts";

const POLL_MS = 700;

/** The feedback as it stands, kept up to date while any of it is being written. It outlasts a restart. */
export function useFeedback({ sessionId, feedback: first }: DebriefData) {
  const [feedback, setFeedback] = useState(first);
  const [fault, setFault] = useState<string>();
  const running = feedback.status === "running";

  useEffect(() => {
    if (!running) return;
    let watching = true;
    async function poll() {
      if (!watching) return;
      const result = await orOffline(readFeedbackAction({ sessionId }));
      if (result.ok) setFeedback(result.value);
      setFault(result.ok ? undefined : result.failure.message);
      if (result.ok || result.failure.code === "offline") setTimeout(poll, POLL_MS);
    }
    setTimeout(poll, POLL_MS);
    return () => {
      watching = false;
    };
  }, [running, sessionId]);

  return { feedback, setFeedback, fault };
}
