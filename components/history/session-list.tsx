import { clsx } from "clsx";
import { Avatar } from "@/components/ui/avatar.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Link } from "@/components/ui/link.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { capitalised, counted } from "@/components/ui/words.ts";
import type { SessionCard } from "@/lib/classroom/history.ts";
import { DeleteButton } from "./delete-button.tsx";

export function SessionList({ sessions }: { sessions: SessionCard[] }) {
  return (
    <ul className={clsx(CARD, "divide-y overflow-hidden")}>
      {sessions.map((session) => (
        <li key={session.id} className="flex items-center gap-1 pr-2 hover:bg-sunken/60">
          <Link
            href={`/sessions/${session.id}`}
            className="flex min-w-0 flex-1 items-center gap-4 px-4 py-3 -outline-offset-2"
          >
            <div className="max-sm:hidden">
              <Avatar name={session.clientName} />
            </div>
            <div className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-6 gap-y-0.5">
              <div>
                <p className="flex flex-wrap items-center gap-x-2 font-serif text-xl">
                  {session.clientName}
                  {!session.ending && <Badge tone="accent">In progress</Badge>}
                  {session.ending === "left" && <Badge tone="danger">Walked out</Badge>}
                  {session.mode === "exam" && <Badge>Exam</Badge>}
                  {session.branchTurn && <Badge>Tried again from turn {session.branchTurn}</Badge>}
                </p>
                <p className="text-muted text-sm">
                  {session.engineTitle} · {capitalised(session.preset)} · {counted(session.turns, "turn")}
                </p>
              </div>
              <div className="text-sm sm:text-right">
                <p>{session.outcome}</p>
                <p className="text-muted">
                  <LocalTime value={session.updatedAt} />
                </p>
              </div>
            </div>
          </Link>
          <div className="flex flex-col items-center gap-1 sm:w-36 sm:flex-row sm:justify-end">
            <ButtonLink
              href={`/sessions/${session.id}${session.ending ? "/debrief" : ""}`}
              variant="secondary"
              size="small"
            >
              {session.ending ? "Debrief" : "Continue"}
            </ButtonLink>
            {session.deletable && <DeleteButton sessionId={session.id} />}
          </div>
        </li>
      ))}
    </ul>
  );
}
