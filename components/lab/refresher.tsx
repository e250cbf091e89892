"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

const PAUSE_MS = 1500;
/** Results are worked out afresh each time, on a server that trainees are using. */
const PAUSE_MS_A_SESSION = 3;

/** Loads the page's data again and again for as long as it is shown, never before the last load is in. */
export function Refresher({ sessions = 0 }: { sessions?: number }) {
  const router = useRouter();
  const [loading, start] = useTransition();
  useEffect(() => {
    if (loading) return;
    const timer = setInterval(
      async () => {
        if (document.hidden) return;
        // A refresh that cannot reach the server would leave the app for the browser's error page.
        const reached = await fetch("/icon.svg", { method: "HEAD", cache: "no-store" }).catch(
          () => undefined,
        );
        if (reached?.ok) start(() => router.refresh());
      },
      PAUSE_MS + sessions * PAUSE_MS_A_SESSION,
    );
    return () => clearInterval(timer);
  }, [loading, router, sessions]);
  return null;
}
