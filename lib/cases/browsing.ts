import { z } from "zod";
import { folded } from "../folded.ts";
import type { CaseCard } from "./card.ts";

const PAGE_SIZE = 24;

/** Imported cases may each word their problem differently, and a menu must stay short. The search finds the rest. */
const MAX_PROBLEMS = 40;

export const searchSchema = z.string().max(200).default("");

export const cardFilterSchema = z.object({
  engine: z.string().max(40),
  search: searchSchema,
  problem: z.string().max(4000).default(""),
  difficulty: z.string().max(40).default(""),
  page: z.int().min(1).default(1),
});

export type CardFilter = z.infer<typeof cardFilterSchema>;

type Outside = Pick<CaseCard, "name" | "introduction" | "referral" | "problem">;

/** A test for cards that hold every word of a search, in any case and with or without accents. */
export function matcher(search: string): (card: Outside) => boolean {
  const words = folded(search).match(/\S+/g);
  if (!words) return () => true;
  return ({ name, introduction, referral, problem }) => {
    const text = folded([name, introduction, referral, problem].join(" "));
    return words.every((word) => text.includes(word));
  };
}

/** One page of the cards that pass a filter. It reads only what a trainee may, so a search gives nothing away. */
export function browse<Card extends CaseCard & { engines: string[] }>(cards: Card[], filter: CardFilter) {
  const matches = matcher(filter.search);
  const problem = folded(filter.problem);
  const found = cards.filter(
    (card) =>
      card.engines.includes(filter.engine) &&
      (!problem || folded(card.problem) === problem) &&
      (!filter.difficulty || card.difficulty === filter.difficulty) &&
      matches(card),
  );
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(filter.page, pages);
  return { cards: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), total: found.length, page, pages };
}

/** The commonest problems on these cards, in alphabetical order. */
export function problemsOf(cards: CaseCard[]): string[] {
  const problems = new Map<string, { label: string; count: number }>();
  for (const { problem } of cards) {
    if (!problem) continue;
    const { label, count } = problems.get(folded(problem)) ?? { label: problem, count: 0 };
    problems.set(folded(problem), { label, count: count + 1 });
  }
  return [...problems.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_PROBLEMS)
    .map(({ label }) => label)
    .sort(new Intl.Collator("en").compare);
}
