import { z } from "zod";
import type { Draft } from "../draft.ts";
import { repeatsLockedText } from "../locked-text.ts";
import { fillGaps, isEmpty } from "../merge.ts";
import { riskChoices, words } from "./answer-fields.ts";
import { generatorTexts } from "./prompt.ts";

export const chartAnswerSchema = z.object({
  home: words(12),
  work: words(12),
  family: words(12),
  medication: words(12),
  substances: words(12),
  earlierTherapy: words(12),
  ...riskChoices.shape,
  protective: words(12),
});

/**
 * Fills the gaps in a draft's chart. The description that the model read may hold locked material, so a fact
 * that repeats the diagram is left empty. A yes on risk also gives the card a content note.
 */
export function fillChart(draft: Draft, answer: z.output<typeof chartAnswerSchema>): Draft {
  const { riskAnswers, riskNote } = generatorTexts(draft.lang);
  const { thoughts, plan, means, attempts, ...texts } = answer;
  const { protective, ...facts }: Partial<typeof texts> = Object.fromEntries(
    Object.entries(texts).filter(([, text]) => !repeatsLockedText(text, draft)),
  );
  const risk = {
    thoughts: riskAnswers.thoughts[thoughts],
    plan: riskAnswers.plan[plan],
    means: riskAnswers.means[means],
    attempts: riskAnswers.attempts[attempts],
    protective,
  };
  const addsRisk = riskChoices
    .keyof()
    .options.some((key) => answer[key] !== "no" && isEmpty(draft.chart.risk[key]));
  return fillGaps(draft, { chart: { ...facts, risk }, card: { contentNote: addsRisk ? riskNote : "" } });
}
