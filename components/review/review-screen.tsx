import { acceptDraftAction } from "@/app/(app)/review/actions.ts";
import { Debrief } from "@/components/debrief/debrief.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { Link } from "@/components/ui/link.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { findAssignment } from "@/lib/classroom/assignments/assignment.ts";
import { commentsOn } from "@/lib/classroom/review/comments.ts";
import { gradeOf, scoresOf, undecided } from "@/lib/classroom/review/grade.ts";
import { marksOf } from "@/lib/classroom/review/marks.ts";
import { nextInQueue, type QueueFilter, queryOf } from "@/lib/classroom/review/queue.ts";
import { STANDING_WORDS } from "@/lib/classroom/standing.ts";
import type { Work } from "@/lib/classroom/work.ts";
import { loadDebrief } from "@/lib/feedback/debrief.ts";
import type { Session } from "@/lib/sessions/store.ts";
import { gradeText } from "./grade-text.ts";
import { NextSession } from "./next-session.tsx";
import { ReadReceipt } from "./read-receipt.tsx";
import { ReleaseButton } from "./release-button.tsx";
import { ScorePicker } from "./score-picker.tsx";
import { Thread } from "./thread.tsx";
import { WorkFlags } from "./work-flags.tsx";

interface ReviewScreenProps {
  viewer: Viewer;
  work: Work;
  session: Session;
  filter: QueueFilter;
}

/** The debrief as an instructor reads it, with a thread under each turn and their score beside each item. */
export function ReviewScreen({ viewer, work, session, filter }: ReviewScreenProps) {
  const { sessionId } = work;
  const debrief = loadDebrief(session);
  const [comments, marks, scores] = [commentsOn(viewer, work.id), marksOf(work.id), scoresOf(work.id)];
  const [grade, open] = [gradeOf(scores), undecided(scores)];
  const assignment = work.assignmentId ? findAssignment(work.assignmentId) : undefined;
  const sealed = assignment?.mode === "exam" && !assignment.releasedAt;
  const next = nextInQueue(viewer, filter, work);
  const query = `?${new URLSearchParams(queryOf(filter))}`;
  const thread = (turn: number | null) => (
    <Thread
      key={sessionId}
      sessionId={sessionId}
      turn={turn}
      comments={comments.filter((each) => each.turn === turn)}
    />
  );

  const header = (
    <>
      <PageHeading
        title={work.trainee}
        description={<Facts work={work} outcome={session.outcome} queue={`/review${query}`} />}
      />
      {thread(null)}
      {work.newForInstructor && <ReadReceipt sessionId={sessionId} />}
    </>
  );
  const pickers = debrief.rubric.map(({ id, title }) => [
    id,
    <ScorePicker
      key={id}
      sessionId={sessionId}
      item={id}
      title={title}
      marks={marks.filter(({ item }) => item === id)}
    />,
  ]);

  return (
    <>
      <Debrief
        debrief={debrief}
        header={header}
        turnExtras={Object.fromEntries(debrief.turns.map(({ number }) => [number, thread(number)]))}
        itemExtras={Object.fromEntries(pickers)}
        rubricFooter={
          open.length > 0 && (
            <ActionButton
              variant="secondary"
              className="self-end"
              action={acceptDraftAction}
              input={{ sessionId }}
            >
              Accept the draft for the rest
            </ActionButton>
          )
        }
      />
      <section
        aria-label="Grade"
        className="sticky bottom-3 z-20 flex flex-wrap items-center justify-end gap-2 rounded-2xl border bg-surface py-2 pr-2 pl-4 shadow-lg print:static [html:has(&)]:scroll-pb-24"
      >
        <p role="status" className="flex-1 basis-24 text-sm">
          {grade
            ? `Grade ${gradeText(grade)}`
            : open.length > 0
              ? `${counted(open.length, "item")} to score`
              : "No grade"}{" "}
          {work.releasedAt && <Badge tone="accent">Released</Badge>}
        </p>
        <ReleaseButton key={sessionId} work={work} graded={grade !== undefined} sealed={sealed} />
        <NextSession href={next ? `/review/${next}${query}` : `/review${query}`} last={!next} />
      </section>
    </>
  );
}

function Facts({ work, outcome, queue }: { work: Work; outcome: string; queue: string }) {
  const { title, clientName, turns, handedInAt, standing } = work;
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
      <span>
        <Link href={queue} className="link">
          Queue
        </Link>{" "}
        · {[title ?? "Shared practice", clientName, counted(turns, "turn"), outcome].join(" · ")} ·{" "}
        {handedInAt ? <LocalTime value={handedInAt} /> : STANDING_WORDS[standing]}
      </span>
      <WorkFlags work={work} />
    </span>
  );
}
