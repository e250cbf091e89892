import { z } from "zod";
import { fill } from "../../engines/prompt-file.ts";
import type { Findings } from "../findings.ts";
import { feedbackTexts } from "../prompts.ts";
import { findQuote } from "../quote.ts";
import { askAboutSession, type Judge, type Transcript } from "../transcript.ts";
import { estimateItem } from "./estimate.ts";
import { MAX_SCORE } from "./items.ts";
import type { RubricItem } from "./rubric.ts";

/** The evidence comes first, because a model writes in this order and the score should follow from it. */
const verdictSchema = (turns: number) =>
  z.object({
    turn: z.int().min(0).max(turns).describe("The turn that shows it best, or 0 if none does"),
    quote: z.string().describe("The therapist's exact words in that turn, unbroken; at most 20 words"),
    reason: z.string().trim().describe("Why this score and not the next one up; at most 30 words"),
    score: z.int().min(0).max(MAX_SCORE),
  });

/** One item's score. It stands only if its quote is in the turn that is cited. */
export async function scoreItem(
  transcript: Transcript,
  item: RubricItem,
  judge: Judge,
): Promise<Findings["rubric"]> {
  const { lang, turns, coverage: reading } = transcript;
  const anchors = item.anchors.map((text, index) => ({ score: 2 * index, text }));
  const ask = fill(feedbackTexts(lang).rubric, { ...item, anchors });
  const schema = verdictSchema(turns.at(-1)?.turn ?? 0);
  const estimate = () => estimateItem(turns, item);
  const { turn, reason, score, ...claim } = await askAboutSession(
    transcript,
    { ask, schema, estimate },
    judge,
  );
  if (turn === 0) return { score: null, cause: "unobserved", reading };
  const quote = findQuote(turns.find((each) => each.turn === turn)?.therapist ?? "", claim.quote);
  return quote
    ? { score, reason, evidence: { turn, quote }, reading }
    : { score: null, cause: "unsupported", reading };
}
