"use client";

import { useRef, useState } from "react";
import { startPracticeAction } from "@/app/(app)/actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { useVisit } from "@/components/ui/use-visit.ts";
import { counted } from "@/components/ui/words.ts";
import type { EngineChoice } from "@/lib/lab/preset-choices.ts";
import type { Language } from "@/lib/language.ts";
import { CardFilters, EVERYONE, type Narrowing } from "./card-filters.tsx";
import { CardPager } from "./card-pager.tsx";
import { CaseCard } from "./case-card.tsx";
import { defaultOptions, SessionOptions } from "./session-options.tsx";
import { type CardPage, useCards } from "./use-cards.ts";

interface LauncherProps {
  /** The first page of cards for the first engine, with no filter. */
  first: CardPage;
  problems: string[];
  engines: EngineChoice[];
  model: { ready: boolean; languages?: Language[] };
}

/** The case cards beside the options. One click on a card starts a session with the options as they stand. */
export function Launcher({ first, problems, engines, model }: LauncherProps) {
  const [options, setOptions] = useState(() => defaultOptions(engines));
  const [filter, setFilter] = useState({ ...EVERYONE, page: 1 });
  const [chosen, setChosen] = useState<string>();
  const [unfolded, setUnfolded] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  const found = useCards(first, { ...filter, engine: options.engine });
  const { visit, visiting } = useVisit();
  const { run, pending, failure } = useAction(startPracticeAction, ({ href }) => visit(href));
  const busy = pending || visiting;
  const engine = engines.find(({ name }) => name === options.engine);
  const narrow = (narrowing: Narrowing) => setFilter({ ...narrowing, page: 1 });
  const showAll = (
    <Button variant="secondary" onClick={() => narrow(EVERYONE)}>
      Show all clients
    </Button>
  );

  return (
    <div className="grid items-start gap-4 lg:gap-6 lg:grid-cols-[21rem_1fr]">
      <SessionOptions
        engines={engines}
        value={options}
        onChange={setOptions}
        open={unfolded}
        onToggle={() => setUnfolded(!unfolded)}
      />
      <div ref={top} className="flex min-w-0 scroll-mt-6 flex-col gap-4">
        <div className={unfolded ? undefined : "max-lg:hidden"}>
          <CardFilters problems={problems} value={filter} onChange={narrow} />
        </div>
        <p aria-live="polite" className="sr-only">
          {found.ok && counted(found.value.total, "client")}
        </p>
        {!found.ok && (
          <Notice tone="danger" action={showAll}>
            {found.failure.message}
          </Notice>
        )}
        {found.ok && found.value.total === 0 && (
          <EmptyState title="Nobody matches" action={showAll}>
            Try another problem or difficulty, or the other kind of client.
          </EmptyState>
        )}
        <ul aria-label="Clients" className="grid gap-4 empty:hidden sm:grid-cols-2">
          {found.ok &&
            found.value.cards
              // The cards for the engine that was chosen before stay until the new ones come.
              .filter((card) => card.engines.includes(options.engine))
              .map((card) => (
                <CaseCard
                  key={card.id}
                  card={card}
                  withThemes={engine?.playsThemes ?? false}
                  spoken={model.languages?.includes(card.lang) ?? true}
                  disabled={!model.ready || (busy && chosen !== card.id)}
                  starting={busy && chosen === card.id}
                  error={chosen === card.id ? failure?.message : undefined}
                  onStart={(theme) => {
                    setChosen(card.id);
                    void run({ ...options, caseId: card.id, theme });
                  }}
                />
              ))}
        </ul>
        {found.ok && (
          <CardPager
            page={found.value.page}
            pages={found.value.pages}
            onTurn={(page) => {
              setFilter({ ...filter, page });
              top.current?.scrollIntoView();
            }}
          />
        )}
      </div>
    </div>
  );
}
