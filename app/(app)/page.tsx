import { Play } from "lucide-react";
import { loadPage } from "@/app/guard.ts";
import { OpenAssignments } from "@/components/assignments/open-assignments.tsx";
import { SessionList } from "@/components/history/session-list.tsx";
import { ModelSetup } from "@/components/model/model-setup.tsx";
import { Launcher } from "@/components/start/launcher.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { PageHeading, Section } from "@/components/ui/heading.tsx";
import { Link } from "@/components/ui/link.tsx";
import { browse, cardFilterSchema, problemsOf } from "@/lib/cases/browsing.ts";
import { sessionCard } from "@/lib/classroom/history.ts";
import { practiceCases } from "@/lib/classroom/practice.ts";
import { warmUp } from "@/lib/engines/warm-up.ts";
import { engineChoices } from "@/lib/lab/preset-choices.ts";
import { modelStatus } from "@/lib/model/current.ts";
import { listSessions } from "@/lib/sessions/store.ts";

export const metadata = { title: "Practise · Practicum" };

export default async function StartPage() {
  const viewer = await loadPage((viewer) => viewer);
  const model = modelStatus();
  if (model.ready) void warmUp();
  const cases = practiceCases(viewer);
  const engines = engineChoices(viewer);
  const unfinished = listSessions(viewer.id, { limit: 3, unfinished: true });
  return (
    <>
      <PageHeading
        title="Who will you see today?"
        description={
          <>
            Every client here is fictional and played by a language model: this is training, not care.{" "}
            <Link href="/sample" className="link">
              See a sample session
            </Link>
          </>
        }
      />
      {(!model.ready || model.outdated) && (
        <ModelSetup
          meanwhile={
            <ButtonLink href="/sample">
              <Play /> Replay a sample meanwhile
            </ButtonLink>
          }
        />
      )}
      <OpenAssignments />
      {unfinished.length > 0 && (
        <Section title="Pick up where you left off">
          <SessionList sessions={unfinished.map((session) => sessionCard(viewer, session))} />
        </Section>
      )}
      <Launcher
        first={browse(cases, cardFilterSchema.parse({ engine: engines[0]?.name }))}
        problems={problemsOf(cases)}
        engines={engines}
        model={{ ready: model.ready, languages: model.languages }}
      />
    </>
  );
}
