import { mean } from "simple-statistics";
import { RUBRIC_ITEMS, type RubricItemId } from "../../feedback/rubric/items.ts";
import type { ScoredWork } from "./scored-work.ts";

function agreementOn(work: ScoredWork[], items: readonly RubricItemId[]) {
  const gaps = work.flatMap(({ draft, considered }) =>
    items.flatMap((item) => {
      const [model, instructor] = [draft[item], considered[item]];
      return typeof model === "number" && typeof instructor === "number" ? model - instructor : [];
    }),
  );
  if (gaps.length === 0) return undefined;
  const within = (points: number) => gaps.filter((gap) => Math.abs(gap) <= points).length / gaps.length;
  return { pairs: gaps.length, same: within(0), withinOne: within(1), modelAbove: mean(gaps) };
}

/** How near the model's drafts come to the instructors' scores. Accepted drafts would agree by definition, so they are left out. */
export function agreement(work: ScoredWork[]) {
  return {
    whole: agreementOn(work, RUBRIC_ITEMS),
    items: RUBRIC_ITEMS.map((item) => agreementOn(work, [item])),
  };
}

export type Agreement = ReturnType<typeof agreement>;
