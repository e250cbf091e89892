import { clsx } from "clsx";
import { startAttemptAction } from "@/app/(app)/assignments/actions.ts";
import { gradeText } from "@/components/review/grade-text.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Link } from "@/components/ui/link.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Coursework } from "@/lib/classroom/assignments/coursework.ts";
import { STANDING_WORDS } from "@/lib/classroom/standing.ts";
import { ExamBadge, TermsLine } from "./terms-line.tsx";

export function CourseworkList({ coursework }: { coursework: Coursework[] }) {
  return (
    <ul className={clsx(CARD, "divide-y")}>
      {coursework.map((each) => (
        <li
          key={each.assignment.id}
          className="flex flex-wrap items-start justify-between gap-x-8 gap-y-3 px-5 py-4"
        >
          <div className="flex min-w-0 flex-1 basis-72 flex-col gap-1">
            <h3 className="font-serif text-xl">
              {each.assignment.title} <ExamBadge assignment={each.assignment} />{" "}
              {each.overdue && <Badge tone="caution">Overdue</Badge>}
            </h3>
            <p className="text-muted text-sm">
              <TermsLine assignment={each.assignment} />
            </p>
            <p className="max-w-3xl whitespace-pre-wrap empty:hidden">{each.assignment.instructions}</p>
            {each.attempts.map((attempt, index) => (
              <AttemptLine key={attempt.sessionId} number={index + 1} attempt={attempt} />
            ))}
          </div>
          <NextStep {...each} />
        </li>
      ))}
    </ul>
  );
}

function AttemptLine({ number, attempt }: { number: number; attempt: Coursework["attempts"][number] }) {
  const { sessionId, standing, grade, late } = attempt;
  const released = standing === "released";
  return (
    <p className="flex min-h-7 flex-wrap items-center gap-x-2 text-sm">
      <Link href={released ? `/review/${sessionId}` : `/sessions/${sessionId}`} className="link">
        Attempt {number}
      </Link>
      {grade ? `Grade ${gradeText(grade)}` : released ? "Reviewed" : STANDING_WORDS[standing]}
      {late && <Badge tone="caution">Late</Badge>}
    </p>
  );
}

function NextStep({ assignment: { id, title, minuteLimit }, attempts, bar }: Coursework) {
  const running = attempts.find(({ standing }) => standing === "running");
  const formulating = attempts.find(({ standing }) => standing === "formulating");
  if (running) return <ButtonLink href={`/sessions/${running.sessionId}`}>Continue</ButtonLink>;
  if (formulating) {
    return <ButtonLink href={`/sessions/${formulating.sessionId}/debrief`}>Write the formulation</ButtonLink>;
  }
  if (bar) return attempts.length === 0 && <p className="max-w-xs text-muted text-sm">{bar}</p>;
  const confirm = minuteLimit && {
    title: `Start ${title}?`,
    text: `You have ${counted(minuteLimit, "minute")}. The clock keeps running if you leave the page.`,
    button: "Start the clock",
  };
  return (
    <ActionButton
      variant={attempts.length > 0 ? "secondary" : "primary"}
      action={startAttemptAction}
      input={{ assignmentId: id }}
      confirm={confirm || undefined}
    >
      {attempts.length > 0 ? "Start another attempt" : "Start assignment"}
    </ActionButton>
  );
}
