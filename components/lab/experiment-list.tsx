import { LinkList, LinkRow } from "@/components/ui/link-list.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { counted } from "@/components/ui/words.ts";
import { engineOf } from "@/lib/engines/registry.ts";
import type { Standing } from "@/lib/lab/experiments/control.ts";
import { isActive, PhaseBadge } from "./phase.tsx";
import { Refresher } from "./refresher.tsx";

export function ExperimentList({ experiments }: { experiments: Standing[] }) {
  return (
    <>
      {experiments.some(({ phase }) => isActive(phase)) && <Refresher />}
      <LinkList label="Experiments">
        {experiments.map(({ id, title, engine, phase, finished, failed, size, provenance, createdAt }) => (
          <LinkRow
            key={id}
            href={`/lab/experiments/${id}`}
            title={title}
            aside={<PhaseBadge phase={phase} />}
          >
            {engineOf(engine).title} · {finished} of {counted(size, "session")}
            {failed > 0 && `, ${failed} failed`} · {provenance.model} · <LocalTime value={createdAt} />
          </LinkRow>
        ))}
      </LinkList>
    </>
  );
}
