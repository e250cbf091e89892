import { Badge } from "@/components/ui/badge.tsx";
import type { Work } from "@/lib/classroom/work.ts";

/** What a reviewer should know before opening a session. */
export function WorkFlags({ work }: { work: Work }) {
  return (
    <>
      {work.ending === "left" && <Badge tone="danger">Walked out</Badge>}
      {work.late && <Badge tone="caution">Late</Badge>}
      {work.feedback === "incomplete" && <Badge tone="caution">Feedback failed</Badge>}
      {work.newForInstructor && <Badge tone="accent">New reply</Badge>}
    </>
  );
}
