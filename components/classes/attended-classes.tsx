import { CourseworkList } from "@/components/assignments/coursework-list.tsx";
import { ClassNews } from "@/components/assignments/open-assignments.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Section } from "@/components/ui/heading.tsx";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { courseworkOf } from "@/lib/classroom/assignments/coursework.ts";
import { classesOf } from "@/lib/classroom/classes/class.ts";
import { membersOf } from "@/lib/classroom/classes/members.ts";

const list = new Intl.ListFormat("en-GB");

export function AttendedClasses({ viewer }: { viewer: Viewer }) {
  const classes = classesOf(viewer);
  const coursework = courseworkOf(viewer);
  return (
    <>
      <ClassNews viewer={viewer} />
      {classes.length === 0 && (
        <EmptyState title="You are not in a class">
          Open the link that your instructor hands out to join one.
        </EmptyState>
      )}
      {classes.map(({ id, name }) => {
        const set = coursework.filter(({ assignment }) => assignment.classId === id);
        const instructors = list.format(membersOf(id, "instructor").map(({ name }) => name));
        return (
          <Section key={id} title={name} description={instructors && `Taught by ${instructors}`}>
            {set.length > 0 ? (
              <CourseworkList coursework={set} />
            ) : (
              <EmptyState as="h3" title="Nothing is set yet">
                Assignments will show here, and on the start screen.
              </EmptyState>
            )}
          </Section>
        );
      })}
    </>
  );
}
