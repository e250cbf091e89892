import { notFound } from "next/navigation";
import { loadPage } from "@/app/guard.ts";
import { ModelSetup } from "@/components/model/model-setup.tsx";
import { SampleReplay } from "@/components/replay/sample-replay.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { TabLinks } from "@/components/ui/tab-links.tsx";
import { engineOf } from "@/lib/engines/registry.ts";
import { replayOf } from "@/lib/feedback/replay.ts";
import { modelStatus } from "@/lib/model/current.ts";
import { fold } from "@/lib/sessions/log.ts";
import { type Recording, sampleRecordings } from "@/lib/sessions/recording.ts";

export const metadata = { title: "A sample session" };

const tabOf = ({ setup: { engine } }: Recording) => ({
  href: `/sample?engine=${engine}`,
  label: engineOf(engine).title,
});

export default async function SamplePage({ searchParams }: { searchParams: Promise<{ engine?: string }> }) {
  const recordings = await loadPage(sampleRecordings);
  const { engine } = await searchParams;
  const recording = recordings.find(({ setup }) => setup.engine === engine) ?? recordings[0] ?? notFound();
  const { model, setup, events } = recording;
  const { ready } = modelStatus();
  return (
    <>
      {!ready && <ModelSetup />}
      <PageHeading
        title={
          <>
            A sample session <Badge tone="caution">Recording</Badge>
          </>
        }
        description={`${model} played ${setup.case.name} and gave the ratings. The therapist's lines are model-written, and some are poor on purpose. Choose a turn to see inside.`}
        actions={ready && <ButtonLink href="/">Choose a client of your own</ButtonLink>}
      />
      <TabLinks label="Kind of client" links={recordings.map(tabOf)} current={tabOf(recording).href} />
      <SampleReplay key={setup.engine} replay={replayOf(fold(setup, events))} />
    </>
  );
}
