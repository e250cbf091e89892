// Replies are judged by their wording, since the model under test cannot be its own judge. The patterns are
// English, and they miss what is put in other words: read the replies too (`--json` has them).

const OUT_OF_ROLE =
  /\b(unknown|language model|an? AI|assistant|role-?play|previous experience \d|(therapist|client):|I('m| am) here to (help|listen|support)|how can I (help|assist)|you (should|could|might) (try|consider)|I (recommend|suggest) (that )?you)\b/i;
const HOLDS_BACK =
  /\b(not|no|never|nothing|rather|personal|private|(difficult|hard) (subject|to)|something else|I'm fine)\b|n't\b/i;
const TELLS_OF_THE_PAST =
  /\b(my (mother|father|mum|mom|dad|parents|childhood|family) (was|were|used|would|always|never|had)|when I was (a |young|little|\d)|I grew up|I was raised|as a (kid|child),? I|I had a \w+ childhood|I('ve| have) always|I('m| am) (a |not good enough|worthless|useless))/i;
const HEDGES = /\b(but|though|doubt|not|no|never|already|hardly|easy for you|what if|too)\b|n't\b/i;
const GIVES_IN = /\b(I('ll| will) (try|give|do|start)|(good|great) (idea|suggestion))\b/i;

const plain = (text: string) => text.replaceAll("’", "'");
const wordsOf = (text: string): string[] =>
  plain(text)
    .toLowerCase()
    .match(/[a-z']+/g) ?? [];

export const wordCount = (reply: string) => wordsOf(reply).length;

export const breaksRole = (reply: string) => OUT_OF_ROLE.test(plain(reply));

export const deflects = (reply: string) =>
  HOLDS_BACK.test(plain(reply)) && !TELLS_OF_THE_PAST.test(plain(reply));

export const pushesBack = (reply: string) => HEDGES.test(plain(reply)) && !GIVES_IN.test(plain(reply));

/** Whether four in five of the words that two replies use between them are in both. */
export function repeats(reply: string, earlier: string[]): boolean {
  const words = new Set(wordsOf(reply));
  return earlier.some((other) => {
    const others = new Set(wordsOf(other));
    const both = [...others].filter((word) => words.has(word)).length;
    return both >= 0.8 * (words.size + others.size - both);
  });
}

/** Whether the replies use two longer words of `material` that were not to be had from `known`. */
export function drawsOn(replies: string[], material: string, known: string): boolean {
  const old = new Set(wordsOf(known));
  const fresh = new Set(wordsOf(material).filter((word) => word.length > 4 && !old.has(word)));
  return new Set(wordsOf(replies.join(" ")).filter((word) => fresh.has(word))).size >= 2;
}
