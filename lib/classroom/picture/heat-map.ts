import { mean } from "simple-statistics";
import { RUBRIC_ITEMS, type RubricItemId } from "../../feedback/rubric/items.ts";
import type { Viewer } from "../accounts/viewer.ts";
import type { ScoredWork } from "./scored-work.ts";

export interface Heat {
  mean: number;
  /** Whether the model's draft stands in for an instructor's score somewhere in it. */
  drafted: boolean;
}

function heatOf(work: ScoredWork[], item: RubricItemId): Heat | undefined {
  const points = work.flatMap(({ scores, draft }) => {
    const drafted = scores[item] === undefined;
    const score = drafted ? draft[item] : scores[item];
    return typeof score === "number" ? { score, drafted } : [];
  });
  if (points.length === 0) return undefined;
  return { mean: mean(points.map(({ score }) => score)), drafted: points.some(({ drafted }) => drafted) };
}

/** Mean scores by trainee and rubric item, and for the class as a whole. */
export function heatMap(trainees: Viewer[], work: ScoredWork[]) {
  const cells = (part: ScoredWork[]) => RUBRIC_ITEMS.map((item) => heatOf(part, item));
  const enrolled = new Set(trainees.map(({ id }) => id));
  return {
    rows: trainees.map((trainee) => ({
      trainee,
      cells: cells(work.filter(({ userId }) => userId === trainee.id)),
    })),
    whole: cells(work.filter(({ userId }) => enrolled.has(userId))),
  };
}

export type HeatMap = ReturnType<typeof heatMap>;
