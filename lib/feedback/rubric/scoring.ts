import { mean } from "simple-statistics";
import { z } from "zod";
import { fill } from "../../engines/prompt-file.ts";
import type { Findings, ItemFinding } from "../findings.ts";
import { askAboutSession, type Dialogue, type Judge, readingOf } from "../judge.ts";
import { feedbackTexts } from "../prompts.ts";
import { findQuote } from "../quote.ts";
import type { RatedTurn } from "../turns.ts";
import { wordsIn } from "../words.ts";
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

/** Has the model read the whole session for one item. A score stands only if its quote is in the turn cited. */
async function scoreWhole(log: Dialogue, item: RubricItem, judge: Judge): Promise<ItemFinding> {
  const anchors = item.anchors.map((text, index) => ({ score: 2 * index, text }));
  const ask = fill(feedbackTexts(log.scene.lang).rubric.ask, { ...item, anchors });
  const schema = verdictSchema(log.exchanges.length);
  const { turn, reason, score, ...claim } = await askAboutSession(log, { ask, schema }, judge);
  if (turn === 0) return { score: null, cause: "unobserved" };
  const quote = findQuote(log.exchanges[turn - 1]?.line ?? "", claim.quote);
  return quote ? { score, reason, evidence: { turn, quote } } : { score: null, cause: "unsupported" };
}

/** "Mm-hm" lets a client go on. It is not the stock sympathy that it looks like, so it counts neither way. */
const isNod = ({ manner, text }: RatedTurn) => manner === "flat" && wordsIn(text).length <= 3;

/** Scores an item by the ratings of the lines that bear on it, and quotes a telling one that is near their mean. */
function scoreByLine(turns: RatedTurn[], item: RubricItem): ItemFinding {
  if (item.lines.length === 0) return { score: null, cause: "beyond" };
  const rank = ({ manner, task }: RatedTurn) =>
    item.lines.findIndex((kind) => kind === manner || kind === task);
  const bearing = turns.filter((turn) => rank(turn) >= 0 && !isNod(turn));
  if (bearing.length === 0) return { score: null, cause: "unobserved" };
  const average = mean(bearing.map(({ rating }) => rating));
  const distance = ({ rating }: RatedTurn) => Math.abs(rating - average);
  const reach = Math.max(1, Math.min(...bearing.map(distance)));
  const typical = bearing
    .filter((turn) => distance(turn) <= reach)
    .reduce((best, next) => (rank(next) < rank(best) ? next : best));
  const cited = bearing.length < turns.length && bearing.map(({ turn }) => turn).join(", ");
  return {
    score: Math.round(average),
    evidence: { turn: typical.turn, quote: typical.text },
    reason: fill(feedbackTexts(typical.lang).rubric.byLine, { cited, one: bearing.length === 1 }),
  };
}

/** One item's score. The turns are rated only for a model that cannot weigh the whole session. */
export async function scoreItem(
  log: Dialogue,
  turns: () => Promise<RatedTurn[]>,
  item: RubricItem,
  judge: Judge,
): Promise<Findings["rubric"]> {
  const reading = readingOf(log, judge.model);
  const finding = reading === "whole" ? await scoreWhole(log, item, judge) : scoreByLine(await turns(), item);
  return { ...finding, reading };
}
