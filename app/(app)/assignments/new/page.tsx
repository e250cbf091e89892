import { loadPage } from "@/app/guard.ts";
import { NewAssignmentForm } from "@/components/assignments/new-assignment-form.tsx";
import { NewClass } from "@/components/classes/new-class.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { classesOf } from "@/lib/classroom/classes/class.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";
import { practiceCases } from "@/lib/classroom/practice.ts";
import { engineChoices } from "@/lib/lab/preset-choices.ts";

export const metadata = { title: "New assignment" };

interface Props {
  searchParams: Promise<{ class?: string; engine?: string; preset?: string }>;
}

export default async function NewAssignmentPage({ searchParams }: Props) {
  const viewer = await loadPage((viewer) => {
    requireStaff(viewer);
    return viewer;
  });
  const asked = await searchParams;
  const classes = classesOf(viewer);
  const engines = engineChoices(viewer);
  const engine = engines.find(({ name }) => name === asked.engine);
  const preset = engine?.presets.find(({ id }) => id === asked.preset);
  const first = classes.find(({ id }) => id === asked.class) ?? classes[0];
  const cases = practiceCases(viewer).map(({ id, name, problem, engines, themes }) => ({
    id,
    name,
    problem,
    engines,
    themes,
  }));
  return (
    <>
      {first && <BackLink href={`/classes/${first.id}`}>{first.name}</BackLink>}
      <PageHeading
        title="New assignment"
        description="Everyone meets the same client. Later changes to the case or the preset do not reach it."
      />
      {first ? (
        <NewAssignmentForm
          classes={classes}
          cases={cases}
          engines={engines}
          start={{
            classId: first.id,
            preset: engine && preset && { engine: engine.name, preset: preset.id },
          }}
        />
      ) : (
        <EmptyState title="First, a class" action={<NewClass />}>
          An assignment is set for a class, and you do not teach one yet.
        </EmptyState>
      )}
    </>
  );
}
