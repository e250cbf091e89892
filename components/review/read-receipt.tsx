"use client";

import { useEffect } from "react";
import { markReadAction } from "@/app/(app)/review/actions.ts";
import { orOffline } from "@/lib/result.ts";

/** Tells the server that what was new has been shown. Fetching the page is not proof of that. */
export function ReadReceipt({ sessionId }: { sessionId: string }) {
  useEffect(() => void orOffline(markReadAction({ sessionId })), [sessionId]);
  return null;
}
