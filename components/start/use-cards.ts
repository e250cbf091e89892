import { useEffect, useState } from "react";
import { browseCardsAction } from "@/app/(app)/cases/card-actions.ts";
import type { browse, CardFilter } from "@/lib/cases/browsing.ts";
import type { PracticeCase } from "@/lib/classroom/practice.ts";
import { orOffline, type Result } from "@/lib/result.ts";

export type CardPage = ReturnType<typeof browse<PracticeCase>>;

const PAUSE_MS = 150;

/** The cards for a filter. A library may hold thousands, so the server sends one page at a time. */
export function useCards(first: CardPage, { engine, search, problem, difficulty, page }: CardFilter) {
  const [firstEngine] = useState(engine);
  const [latest, setLatest] = useState<Result<CardPage>>();
  const isFirst = engine === firstEngine && page === 1 && !search && !problem && !difficulty;

  useEffect(() => {
    if (isFirst) return setLatest(undefined);
    let wanted = true;
    const timer = setTimeout(
      async () => {
        const result = await orOffline(browseCardsAction({ engine, search, problem, difficulty, page }));
        if (wanted) setLatest(result);
      },
      search ? PAUSE_MS : 0,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [isFirst, engine, search, problem, difficulty, page]);

  return latest ?? { ok: true as const, value: first };
}
