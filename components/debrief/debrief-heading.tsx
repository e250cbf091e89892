import { Download } from "lucide-react";
import { DeleteButton } from "@/components/history/delete-button.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { buttonClass } from "@/components/ui/button.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { capitalised, counted } from "@/components/ui/words.ts";
import type { SessionCard } from "@/lib/classroom/history.ts";
import { PrintButton } from "./print-button.tsx";

const FORMATS = { markdown: "Markdown", json: "JSON" };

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
          {Object.entries(FORMATS).map(([format, label]) => (
            <a
              key={format}
              href={`/sessions/${session.id}/export?format=${format}`}
              aria-label={`Export as ${label}`}
              className={buttonClass({ variant: "quiet", size: "small" })}
            >
              <Download /> {label}
            </a>
          ))}
          {session.deletable && <DeleteButton sessionId={session.id} next="/history" />}
        </div>
      }
    />
  );
}
