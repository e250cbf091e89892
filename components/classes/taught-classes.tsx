import { Badge } from "@/components/ui/badge.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { LinkList, LinkRow } from "@/components/ui/link-list.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { classesOf } from "@/lib/classroom/classes/class.ts";
import { progressOf } from "@/lib/classroom/picture/progress.ts";

export function TaughtClasses({ viewer }: { viewer: Viewer }) {
  const classes = classesOf(viewer);
  if (classes.length === 0) {
    return (
      <EmptyState title="No classes yet">
        Make a class, hand out its join link, and set the first assignment. You will see your own classes
        only.
      </EmptyState>
    );
  }
  return (
    <LinkList label="Classes">
      {classes.map(({ id, name }) => {
        const { trainees, assignments, waiting } = progressOf(id);
        const aside = waiting > 0 && <Badge tone="accent">{waiting} to review</Badge>;
        return (
          <LinkRow key={id} href={`/classes/${id}`} title={name} aside={aside}>
            {counted(trainees, "trainee")} · {counted(assignments.length, "assignment")}
          </LinkRow>
        );
      })}
    </LinkList>
  );
}
