"use client";

import { useState } from "react";
import { startPracticeAction } from "@/app/(app)/actions.ts";
import { useAction } from "@/components/ui/use-action.ts";
import { useVisit } from "@/components/ui/use-visit.ts";
import type { PracticeCase } from "@/lib/classroom/practice.ts";
import type { EngineChoice } from "@/lib/lab/preset-choices.ts";
import type { Language } from "@/lib/language.ts";
import { CaseCard } from "./case-card.tsx";
import { defaultOptions, SessionOptions } from "./session-options.tsx";

interface LauncherProps {
  cases: PracticeCase[];
  engines: EngineChoice[];
  model: { ready: boolean; languages?: Language[] };
}

/** The case cards beside the options. One click on a card starts a session with the options as they stand. */
export function Launcher({ cases, engines, model }: LauncherProps) {
  const [options, setOptions] = useState(() => defaultOptions(engines));
  const [chosen, setChosen] = useState<string>();
  const { visit, visiting } = useVisit();
  const { run, pending, failure } = useAction(startPracticeAction, ({ href }) => visit(href));
  const engine = engines.find(({ name }) => name === options.engine);

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[21rem_1fr]">
      <SessionOptions engines={engines} value={options} onChange={setOptions} />
      <ul aria-label="Clients" className="grid gap-4 sm:grid-cols-2">
        {cases
          .filter((card) => card.engines.includes(options.engine))
          .map((card) => (
            <CaseCard
              key={card.id}
              card={card}
              withThemes={engine?.playsThemes ?? false}
              spoken={model.languages?.includes(card.lang) ?? true}
              disabled={!model.ready || pending || visiting}
              error={chosen === card.id ? failure?.message : undefined}
              onStart={(theme) => {
                setChosen(card.id);
                void run({ ...options, caseId: card.id, theme });
              }}
            />
          ))}
      </ul>
    </div>
  );
}
