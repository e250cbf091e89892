import { Plus } from "lucide-react";
import { loadPage } from "@/app/guard.ts";
import { ExperimentList } from "@/components/lab/experiment-list.tsx";
import { PresetImport } from "@/components/lab/preset-import.tsx";
import { PresetList } from "@/components/lab/preset-list.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { PageHeading, Section } from "@/components/ui/heading.tsx";
import { Pager, pageNumberSchema } from "@/components/ui/pager.tsx";
import { requireStaff } from "@/lib/classroom/permissions.ts";
import { standingOf } from "@/lib/lab/experiments/control.ts";
import { listExperiments } from "@/lib/lab/experiments/store.ts";
import { engineChoices } from "@/lib/lab/preset-choices.ts";
import { MAX_PRESET_BYTES } from "@/lib/lab/presets/preset-file.ts";

export const metadata = { title: "Lab" };

const PAGE_SIZE = 8;

export default async function LabPage({ searchParams }: { searchParams: Promise<{ page?: string }> }) {
  const page = pageNumberSchema.parse((await searchParams).page);
  const { engines, experiments } = await loadPage((viewer) => {
    requireStaff(viewer);
    const range = { limit: PAGE_SIZE + 1, offset: (page - 1) * PAGE_SIZE };
    return { engines: engineChoices(viewer), experiments: listExperiments(viewer.id, range) };
  });
  return (
    <>
      <PageHeading title="Lab" description="Find out what a preset does before a class meets it." />
      <Section
        title="Experiments"
        actions={
          <ButtonLink href="/lab/experiments/new">
            <Plus /> New experiment
          </ButtonLink>
        }
      >
        {experiments.length > 0 ? (
          <ExperimentList experiments={experiments.slice(0, PAGE_SIZE).map(standingOf)} />
        ) : (
          <EmptyState as="h3" title="No experiments yet">
            Let simulated therapists, good and poor, meet your clients. You will see whether a preset rewards
            the good ones, and how soon.
          </EmptyState>
        )}
        <Pager page={page} hasMore={experiments.length > PAGE_SIZE} />
      </Section>
      <Section
        title="Presets"
        actions={
          <>
            <PresetImport maxBytes={MAX_PRESET_BYTES} />
            <ButtonLink variant="secondary" href="/lab/presets/new">
              <Plus /> New preset
            </ButtonLink>
          </>
        }
      >
        <div className="grid items-start gap-6 lg:grid-cols-2">
          {engines.map((engine) => (
            <PresetList key={engine.name} engine={engine} />
          ))}
        </div>
      </Section>
    </>
  );
}
