import { Badge } from "@/components/ui/badge.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Assignment } from "@/lib/classroom/assignments/assignment.ts";

export function TermsLine({ assignment }: { assignment: Assignment }) {
  const { clientName, turnLimit, minuteLimit, attempts, needsFormulation, dueAt, acceptsLate } = assignment;
  const terms = [
    `With ${clientName}`,
    turnLimit && counted(turnLimit, "turn"),
    minuteLimit && counted(minuteLimit, "minute"),
    counted(attempts, "attempt"),
    needsFormulation && "Formulation required",
  ];
  return (
    <>
      {terms.filter(Boolean).join(" · ")}
      {dueAt && (
        <>
          {acceptsLate ? " · Due " : " · Closes "}
          <LocalTime value={dueAt} zone />
        </>
      )}
    </>
  );
}

export function ExamBadge({ assignment: { mode, releasedAt } }: { assignment: Assignment }) {
  return mode === "exam" && <Badge>{releasedAt ? "Exam, answers released" : "Exam"}</Badge>;
}
