import { DeleteButton } from "@/components/history/delete-button.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { capitalised, counted } from "@/components/ui/words.ts";
import type { SessionCard } from "@/lib/classroom/history.ts";
import { ExportButton } from "./export-button.tsx";
import { PrintButton } from "./print-button.tsx";

export function DebriefHeading({ session }: { session: SessionCard }) {
  const facts = [
    session.engineTitle,
    capitalised(session.preset),
    counted(session.turns, "turn"),
    session.outcome,
  ];
  return (
    <PageHeading
      title={`Debrief: ${session.clientName}`}
      description={
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
          <span>
            {facts.filter(Boolean).join(" · ")} · <LocalTime value={session.updatedAt} />
          </span>
          {session.mode === "exam" && <Badge>Exam</Badge>}
          {session.branchTurn && (
            <Badge tone="caution">
              Tried again from turn {session.branchTurn}, after the answers were seen
            </Badge>
          )}
        </span>
      }
      actions={
        <div className="-mx-3 flex items-center">
          <PrintButton />
          <ExportButton sessionId={session.id} />
          {session.deletable && <DeleteButton sessionId={session.id} next="/history" />}
        </div>
      }
    />
  );
}
