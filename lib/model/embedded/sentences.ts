const SENTENCE_END = /(?:(?<!\b(?:Dr|Mr|Mrs|Ms|St))[.!?]|[…。！？])["”’]?$/u;
const LABEL = String.raw`(?:\p{Lu}[\p{L}'-]*|\p{Script=Han}{1,4})`;
const OWN_LABEL = new RegExp(String.raw`^\s*(?:${LABEL}[:：])?\s*["“]?`, "u");
/** A new paragraph, a stage direction, or another speaker's label. */
const NOT_SPEECH =
  /\n|[([*（【]|(?:Therapist|Counsell?or|Client|Patient|User|Assistant|咨询师|治疗师|来访者)[:：]/u;
const MAY_BECOME_LABEL = new RegExp(String.raw`(?<=^|[.!?…。！？]\s*)${LABEL}$`, "u");

export const endsSentence = (text: string): boolean => SENTENCE_END.test(text.trimEnd());

/** Chinese has no spaces, and about two characters to a word. */
export function countWords(text: string): number {
  return text.match(/\p{Script=Han}{1,2}|[^\s\p{Script=Han}\p{P}][^\s\p{Script=Han}]*/gu)?.length ?? 0;
}

export interface Spoken {
  text: string;
  /** The beginning of `text` that no later token can take back, and so can be shown. */
  settled: string;
  /** Whether the model has gone on to something that is not this speaker's words. */
  over: boolean;
}

/** One speaker's words in what a model has written so far. */
export function spoken(written: string): Spoken {
  const words = written.replace(OWN_LABEL, "");
  const end = words.search(NOT_SPEECH);
  const text = (end < 0 ? words : words.slice(0, end)).trimEnd();
  return { text, settled: text.replace(MAY_BECOME_LABEL, "").trimEnd(), over: end >= 0 };
}

/** A text that had to stop mid-sentence trails off. */
export function trailOff(text: string): string {
  return endsSentence(text) ? text : `${text}…`;
}
