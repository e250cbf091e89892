import { loadPage } from "@/app/guard.ts";
import { Comparisons } from "@/components/lab/comparisons.tsx";
import { Curves } from "@/components/lab/curves.tsx";
import { ExperimentActions } from "@/components/lab/experiment-actions.tsx";
import { ExperimentRecord } from "@/components/lab/experiment-record.tsx";
import { ExperimentStatus } from "@/components/lab/experiment-status.tsx";
import { FigureTable } from "@/components/lab/figure-table.tsx";
import { isActive } from "@/components/lab/phase.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { PageHeading, Section } from "@/components/ui/heading.tsx";
import { counted } from "@/components/ui/words.ts";
import { engineOf } from "@/lib/engines/registry.ts";
import { requireOwnExperiment } from "@/lib/lab/experiments/access.ts";
import { standingOf } from "@/lib/lab/experiments/control.ts";
import { estimateCost } from "@/lib/lab/experiments/estimate.ts";
import { resultsOf } from "@/lib/lab/experiments/results.ts";
import { listRuns, readPlan } from "@/lib/lab/experiments/store.ts";
import { traineeCurves } from "@/lib/lab/experiments/trainees.ts";
import { currentRoles } from "@/lib/model/current.ts";

export const metadata = { title: "Experiment" };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ trainees?: string }>;
}

export default async function ExperimentPage({ params, searchParams }: Props) {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const { viewer, standing } = await loadPage((viewer) => ({
    viewer,
    standing: standingOf(requireOwnExperiment(viewer, id)),
  }));
  const plan = readPlan(standing);
  const results = resultsOf(plan, listRuns(id));
  const roles = await currentRoles().catch(() => undefined);
  const design = [
    counted(plan.cases.length, "client"),
    counted(plan.presets.length, "preset"),
    counted(plan.therapists.length, "therapist"),
    counted(plan.repeats, "repeat"),
  ];
  return (
    <>
      <BackLink href="/lab">Lab</BackLink>
      <PageHeading
        title={standing.title}
        description={`${engineOf(plan.client).title} · ${design.join(" × ")} · ${counted(plan.turns, "turn")}`}
        actions={
          !isActive(standing.phase) && (
            <ExperimentActions id={id} cost={roles && estimateCost(plan, roles.speaker.info)} />
          )
        }
      />
      <ExperimentStatus
        standing={standing}
        turns={plan.turns}
        failures={results.groups.flatMap((group) => group.failures)}
      />
      {standing.finished > 0 && (
        <>
          <Comparisons title="Do the presets differ?" comparisons={results.presetComparisons} />
          <Curves
            experimentId={id}
            curves={results.curves}
            groups={results.groups.map(({ place, labels, curves }) => ({ place, labels, curves }))}
            trainees={query.trainees ? traineeCurves(viewer, plan) : undefined}
          />
          <Section
            title="Side by side"
            description="Under each figure stand its 95% interval and the number of sessions behind it."
          >
            <FigureTable experimentId={id} results={results} />
          </Section>
          <Comparisons title="Does the therapist matter?" comparisons={results.therapistComparisons} />
        </>
      )}
      <ExperimentRecord experiment={standing} plan={plan} viewer={viewer} />
    </>
  );
}
