import { loadPage } from "@/app/guard.ts";
import { ExperimentForm } from "@/components/lab/experiment-form.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { counted } from "@/components/ui/words.ts";
import { MAX_CONCURRENCY, MAX_PLAN_TURNS } from "@/lib/lab/experiments/plan.ts";
import { therapistStyles } from "@/lib/lab/therapists/therapist.ts";
import { listSessions } from "@/lib/sessions/store.ts";
import { labChoices, linkedPreset, type PresetQuery } from "../../choices.ts";

export const metadata = { title: "New experiment" };

export default async function NewExperimentPage({ searchParams }: PresetQuery) {
  const { choices, sessions } = await loadPage((viewer) => ({
    choices: labChoices(viewer),
    sessions: listSessions(viewer.id, { limit: 30 }).filter(({ turns }) => turns > 0),
  }));
  const { engine, preset, named } = linkedPreset(choices, await searchParams);
  return (
    <>
      <BackLink href="/lab">Lab</BackLink>
      <PageHeading
        title="New experiment"
        description="Every client that you choose meets every therapist under every preset."
      />
      <ExperimentForm
        choices={choices}
        first={{ engine, preset: named ? preset.id : undefined }}
        limits={{ turns: MAX_PLAN_TURNS, concurrency: MAX_CONCURRENCY }}
        styles={therapistStyles().map(({ name, title, summary }) => ({
          id: name,
          label: title,
          hint: summary,
        }))}
        sessions={sessions.map(({ id, clientName, turns, createdAt }) => ({
          id,
          label: `${clientName}, ${counted(turns, "turn")}, ${createdAt.toLocaleDateString("en-GB", { dateStyle: "medium" })}`,
        }))}
      />
    </>
  );
}
