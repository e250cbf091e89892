const sentences = new Intl.Segmenter(undefined, { granularity: "sentence" });
const words = new Intl.Segmenter(undefined, { granularity: "word" });

export const sentencesOf = (text: string) =>
  Array.from(sentences.segment(text), ({ segment }) => segment.trim());

/** A cautious estimate: three bytes a token overstates English and about matches Chinese. */
export function sizeInTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 3);
}

/**
 * The client's own sentences that carry the most facts, in the order told. Names, places and events are
 * words that come up seldom, so sentences rank by how rare their words are. No model call, so no wait.
 */
export function recap(utterances: string[], tokens: number): string[] {
  const told = [...new Set(utterances.flatMap(sentencesOf))];
  const vocabularies = told.map(vocabularyOf);
  const uses = new Map<string, number>();
  for (const word of vocabularies.flat()) uses.set(word, (uses.get(word) ?? 0) + 1);
  const ranked = told
    .map((text, index) => {
      const rarity = vocabularies[index]?.reduce((sum, word) => sum + 1 / (uses.get(word) ?? 1) ** 2, 0) ?? 0;
      return { text, worth: rarity / Math.sqrt(sizeInTokens(text) || 1) };
    })
    .sort((a, b) => b.worth - a.worth);

  const kept = new Set<string>();
  let room = tokens;
  for (const { text } of ranked) {
    const size = sizeInTokens(text) + 1;
    if (size > room) continue;
    kept.add(text);
    room -= size;
  }
  return told.filter((text) => kept.has(text));
}

export function vocabularyOf(sentence: string): string[] {
  const found = new Set<string>();
  // On Node 20 each segment holds a copy of the whole text, so none may be kept.
  for (const { segment, isWordLike } of words.segment(sentence.toLowerCase()))
    if (isWordLike) found.add(segment);
  return [...found];
}

/** Whether four in five of the words that two texts use between them are in both. */
export function sharesWords(a: string, b: string): boolean {
  const [words, others] = [new Set(vocabularyOf(a)), vocabularyOf(b)];
  const common = others.filter((word) => words.has(word)).length;
  return common >= 0.8 * (words.size + others.length - common);
}
