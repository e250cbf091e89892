import type { Language } from "../language.ts";
import type { Case } from "./case.ts";

/** Shorter runs, such as "with her husband", turn up by chance. */
const COPIED_WORDS = 4;
const CHINESE_RUN = 4;

/** Every run of this many words in a text. Chinese has no spaces, so there a run is four characters. */
export function wordRuns(text: string, lang: Language, words: number): string[][] {
  const [unit, length] = lang === "zh" ? [/\p{Script=Han}/gu, CHINESE_RUN] : [/[\p{L}']+/gu, words];
  const units: string[] = text.toLowerCase().match(unit) ?? [];
  return units.map((_, start) => units.slice(start, start + length)).filter((run) => run.length === length);
}

/** Whether a text shares a run of four words with the diagram or an experience. It cannot see a paraphrase. */
export function repeatsLockedText(
  text: string,
  { lang, diagram, experiences }: Pick<Case, "lang" | "diagram" | "experiences">,
): boolean {
  const runsIn = (part: string) => wordRuns(part, lang, COPIED_WORDS).map((run) => run.join(" "));
  const lockedTexts = [
    ...Object.values(diagram).flat(),
    ...experiences.flatMap(({ situation, reaction }) => [situation, reaction]),
  ];
  const locked = new Set(lockedTexts.flatMap(runsIn));
  return runsIn(text).some((run) => locked.has(run));
}
