import { LinkList, LinkRow } from "@/components/ui/link-list.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { counted } from "@/components/ui/words.ts";
import type { QueueRow } from "@/lib/classroom/review/queue.ts";
import { STANDING_WORDS } from "@/lib/classroom/standing.ts";
import { gradeText } from "./grade-text.ts";
import { WorkFlags } from "./work-flags.tsx";

export function QueueList({ rows, query }: { rows: QueueRow[]; query: Record<string, string> }) {
  return (
    <LinkList label="Sessions">
      {rows.map((row) => (
        <LinkRow
          key={row.id}
          href={{ pathname: `/review/${row.sessionId}`, query }}
          title={row.trainee}
          badges={<WorkFlags work={row} />}
          aside={
            <>
              <p>
                {[STANDING_WORDS[row.standing], row.grade && gradeText(row.grade)]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
              <p className="text-muted">
                <LocalTime value={row.handedInAt ?? row.createdAt} />
              </p>
            </>
          }
        >
          {`${row.title ?? "Shared practice"} · ${row.clientName} · ${counted(row.turns, "turn")}`}
          {row.excerpt && <Excerpt pieces={row.excerpt} />}
        </LinkRow>
      ))}
    </LinkList>
  );
}

function Excerpt({ pieces }: { pieces: string[] }) {
  return (
    <p className="mt-1 font-serif text-base text-ink">
      {pieces.map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <mark key={index} className="rounded bg-caution-soft text-ink">
            {piece}
          </mark>
        ),
      )}
    </p>
  );
}
