/** A phrase of this many tokens may come again freely, as "I don't know" does. */
const FREE_LENGTH = 3;
const PENALTY_PER_TOKEN = 1.5;
/** Once two replies have begun alike, a small model begins every reply so. */
const SAME_START_PENALTY = 2;
const RECENT = 3;

/**
 * Penalties, in logits, for the tokens that would lengthen a phrase copied from `sources` or from `written`
 * itself. This is the idea of the DRY sampler, whose build in the library sees only the current reply,
 * whereas a small model mostly copies its earlier replies and the words just said to it.
 */
export function repetitionPenalties<Token>(sources: Token[][], written: Token[]): Map<Token, number> {
  const penalties = new Map<Token, number>();
  for (const [first] of written.length === 0 ? sources.slice(-RECENT) : []) {
    if (first !== undefined) penalties.set(first, SAME_START_PENALTY);
  }
  for (const source of [...sources, written]) {
    for (const [at, next] of source.entries()) {
      let length = 0;
      const limit = Math.min(at, written.length);
      while (length < limit && source[at - 1 - length] === written[written.length - 1 - length]) length += 1;
      const penalty = (length - FREE_LENGTH + 1) * PENALTY_PER_TOKEN;
      if (penalty > (penalties.get(next) ?? 0)) penalties.set(next, penalty);
    }
  }
  return penalties;
}
