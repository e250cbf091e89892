import type { Grade } from "@/lib/classroom/review/grade.ts";
import { MAX_SCORE, MAX_TOTAL, RUBRIC_ITEMS } from "@/lib/feedback/rubric/items.ts";

export function gradeText({ mean, observed, total }: Grade): string {
  const basis =
    total === null ? `${observed} of ${RUBRIC_ITEMS.length} items` : `total ${total} of ${MAX_TOTAL}`;
  return `${mean.toFixed(1)} of ${MAX_SCORE} (${basis})`;
}

export const scoreText = (score: number | null): string => (score === null ? "Not observed" : String(score));
