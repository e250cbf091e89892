/** In logits. With 2.5 and no limit on reuse, SmolLM2 1.7B got stuck on one phrase. */
export const GROUNDING = 2;

/** Shorter words are mostly grammar, and capitalised ones are labels or the speaker's own name. */
const TELLING_WORD = / \p{Ll}{5,}/gu;

/**
 * The tokens that begin a telling word of the facts which has not been said yet. Left alone, a small model
 * makes up a likelier life than the one in its prompt.
 */
export function unsaidTokens<Token>(
  facts: string,
  tokenize: (word: string) => Token[],
  said: Token[][],
): Token[] {
  const used = new Set(said.flat());
  const firsts = (facts.match(TELLING_WORD) ?? []).flatMap((word) => tokenize(word).slice(0, 1));
  return [...new Set(firsts)].filter((token) => !used.has(token));
}
