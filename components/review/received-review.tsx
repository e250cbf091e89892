import { Transcript } from "@/components/session/transcript.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { PageHeading, Section } from "@/components/ui/heading.tsx";
import { Table } from "@/components/ui/table.tsx";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { commentsOn } from "@/lib/classroom/review/comments.ts";
import { gradeOf, scoresOf } from "@/lib/classroom/review/grade.ts";
import type { Work } from "@/lib/classroom/work.ts";
import { rubricItems } from "@/lib/feedback/rubric/rubric.ts";
import { readLog, type Session } from "@/lib/sessions/store.ts";
import { viewOf } from "@/lib/sessions/view.ts";
import { gradeText, scoreText } from "./grade-text.ts";
import { ReadReceipt } from "./read-receipt.tsx";
import { Thread } from "./thread.tsx";

/** A released review, for its trainee. It holds only what people said and gave; the debrief has its own gate. */
export function ReceivedReview({ viewer, work, session }: { viewer: Viewer; work: Work; session: Session }) {
  const { sessionId, title, clientName } = work;
  const [comments, scores] = [commentsOn(viewer, work.id), scoresOf(work.id)];
  const grade = gradeOf(scores);
  const scored = rubricItems().flatMap(({ id, title }) => {
    const score = scores[id];
    return score === undefined ? [] : { title, score };
  });
  const thread = (turn: number | null) => (
    <Thread sessionId={sessionId} turn={turn} comments={comments.filter((each) => each.turn === turn)} />
  );
  return (
    <>
      <PageHeading
        title={`Review: ${title ?? clientName}`}
        description={
          grade ? `Grade ${gradeText(grade)}` : "Your instructor has given no grade for this session."
        }
        actions={
          <ButtonLink variant="secondary" href={`/sessions/${sessionId}/debrief`}>
            Open the debrief
          </ButtonLink>
        }
      />
      {work.newForTrainee && <ReadReceipt sessionId={sessionId} />}
      <div className="grid items-start gap-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="flex min-w-0 flex-col gap-8">
          {thread(null)}
          <Section title="Turn by turn">
            <Transcript clientName={clientName} view={viewOf(readLog(session), "dialogue")} under={thread} />
          </Section>
        </div>
        {scored.length > 0 && (
          <Table label="Your instructor's scores">
            <thead>
              <tr>
                <th>Rubric item</th>
                <th className="text-right">Of 6</th>
              </tr>
            </thead>
            <tbody>
              {scored.map(({ title, score }) => (
                <tr key={title}>
                  <th scope="row">{title}</th>
                  <td className="text-right">{scoreText(score)}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </div>
    </>
  );
}
