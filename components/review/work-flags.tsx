import { Badge } from "@/components/ui/badge.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Work } from "@/lib/classroom/work.ts";

/** What a reviewer should know before opening a session. */
export function WorkFlags({ work }: { work: Work }) {
  return (
    <>
      {work.harms > 0 && <Badge tone="danger">{counted(work.harms, "line")} flagged as harmful</Badge>}
      {work.ending === "left" && <Badge tone="danger">Walked out</Badge>}
      {work.late && <Badge tone="caution">Late</Badge>}
      {work.feedback === "incomplete" && <Badge tone="caution">Feedback failed</Badge>}
      {work.newForInstructor && <Badge tone="accent">New reply</Badge>}
    </>
  );
}
