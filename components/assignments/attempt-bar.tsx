"use client";

import { Eye } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { attemptStatusAction } from "@/app/(room)/sessions/[id]/actions.ts";
import { useSession } from "@/components/session/session-context.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { usePoll } from "@/components/ui/use-poll.ts";
import { counted } from "@/components/ui/words.ts";
import type { AttemptStatus } from "@/lib/classroom/review/watching.ts";

const POLL_MS = 3000;

/** What is left of an attempt, and who is watching it. The server keeps the limits; this only shows them. */
export function AttemptBar({ sessionId, first }: { sessionId: string; first: AttemptStatus }) {
  const [{ turnLimit, msLeft, watchers }, setStatus] = useState(first);
  const turns = useSession((state) => state.view.turns.length);
  const over = useSession((state) => state.view.ending !== undefined);
  const finish = useSession((state) => state.finish);
  const ask = useCallback(() => attemptStatusAction({ sessionId }), [sessionId]);
  usePoll(ask, over ? undefined : POLL_MS, (status) => {
    setStatus(status);
    // The server has ended it, so finishing changes nothing there, and brings the room up to date.
    if (status.over) finish();
  });
  if (over) return null;
  return (
    <div className="flex flex-wrap items-center gap-x-3 py-0.5 text-muted tabular-nums">
      <span role="status">
        {watchers.length > 0 && (
          <Badge tone="caution">
            <Eye /> {watchers.join(" and ")} {watchers.length > 1 ? "are" : "is"} watching
          </Badge>
        )}
      </span>
      {turnLimit !== null && <span>{counted(Math.max(0, turnLimit - turns), "turn")} left</span>}
      {msLeft !== null && <Countdown key={msLeft} ms={msLeft} />}
    </div>
  );
}

const LONGEST_SHOWN_S = 10 * 3600;

function Countdown({ ms }: { ms: number }) {
  const [seconds, setSeconds] = useState(Math.ceil(ms / 1000));
  useEffect(() => {
    const timer = setInterval(() => setSeconds((left) => left - 1), 1000);
    return () => clearInterval(timer);
  }, []);
  if (seconds > LONGEST_SHOWN_S) return null;
  const left = Math.max(0, seconds);
  return (
    <span role="timer" className={left <= 60 ? "font-medium text-danger" : undefined}>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")} left
    </span>
  );
}
