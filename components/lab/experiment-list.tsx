import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import { CARD } from "@/components/ui/card.tsx";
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
      <ul className={clsx(CARD, "divide-y overflow-hidden")}>
        {experiments.map(({ id, title, engine, phase, finished, failed, size, provenance, createdAt }) => (
          <li key={id}>
            <Link
              href={`/lab/experiments/${id}`}
              prefetch={false}
              className="flex items-center gap-4 px-5 py-3 -outline-offset-2 hover:bg-sunken/60"
            >
              <div className="min-w-0 flex-1">
                <p className="font-serif text-xl">{title}</p>
                <p className="text-muted text-sm">
                  {engineOf(engine).title} · {finished} of {counted(size, "session")}
                  {failed > 0 && `, ${failed} failed`} · {provenance.model} · <LocalTime value={createdAt} />
                </p>
              </div>
              <PhaseBadge phase={phase} />
              <ChevronRight className="size-4 shrink-0 text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
