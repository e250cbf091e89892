import { wordsIn } from "./words.ts";

/**
 * The stretch of a line that a model quoted, as the trainee typed it. Case, spacing and punctuation may
 * differ, but no word. One word out of a longer line is no evidence of anything.
 */
export function findQuote(line: string, quote: string): string | undefined {
  const [said, quoted] = [wordsIn(line), wordsIn(quote)];
  if (quoted.length < Math.min(2, said.length)) return undefined;
  const at = said.findIndex((_, from) => quoted.every(({ word }, step) => said[from + step]?.word === word));
  const [first, last] = [said[at], said[at + quoted.length - 1]];
  if (!first || !last) return undefined;
  const stop = /^[.!?。！？]*/.exec(line.slice(last.end))?.[0] ?? "";
  return line.slice(first.start, last.end) + stop;
}
