import type { Token } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import type { LevelReader } from "../levels/rating.ts";
import type { Note } from "../model.ts";
import { endingWith } from "../prompt-parts.ts";
import { historyTokens } from "./prompt-text.ts";
import type { Reader } from "./reader.ts";
import { countWords, endsSentence, spoken, trailOff } from "./sentences.ts";
import type { Text } from "./sequence-pool.ts";
import { withoutMarkup, withoutRepeats } from "./speech.ts";

/** A note may run this many words past its limit to reach the end of its sentence. */
const OVERRUN = 9;
const MAX_TOKENS_PER_WORD = 6;
/** A note that opens with one of these becomes a quotation of the dialogue. */
const OPENING_QUOTES = [' "', " “", " '"];

/** `said` is what the note must not copy. Left alone, a small model gives one sentence for every note. */
async function complete(
  reader: Reader,
  text: Text,
  { maxWords }: Note,
  said: string[] = [],
): Promise<string> {
  const sources = said.map((words) => reader.runtime.model.tokenize(` ${words}`));
  const sampling = (written: Token[]) => ({
    tokenBias: withoutRepeats(withoutMarkup(reader.runtime, OPENING_QUOTES), sources, written),
  });
  const lastToken = reader.usage.output + (maxWords + OVERRUN) * MAX_TOKENS_PER_WORD;
  let words = "";
  for await (const written of reader.write(text, sampling)) {
    const { text: soFar, over } = spoken(written);
    if (countWords(soFar) > maxWords + OVERRUN || reader.usage.output > lastToken) {
      words &&= trailOff(words);
      break;
    }
    // Each further word is a wait, so a note that has said enough ends with its clause.
    if (/[,;，；]$/.test(soFar) && countWords(soFar) >= maxWords) return words;
    words = soFar;
    if (over || endsSentence(words)) break;
  }
  if (countWords(words) === 0) throw new Problem("model_empty");
  return words;
}

/** The notes are a form that the model fills in. Its labels are read and not written, which is quicker than JSON. */
export async function writeNotes(
  reader: Reader,
  { prompt, notes, after }: Parameters<LevelReader["writeNotes"]>[0],
): Promise<Record<string, string>> {
  const keep = historyTokens(reader.runtime, after ?? prompt).length;
  const [only, ...others] = notes;
  // A lone note is asked for outright, which a small model follows better than a label.
  if (only && others.length === 0) {
    const [name, note] = only;
    const tokens = reader.runtime.render(endingWith(prompt, `${note.ask}.`));
    return { [name]: await complete(reader, { tokens, keep }, note) };
  }
  const written: Record<string, string> = {};
  let filled = "";
  for (const [name, note] of notes) {
    const opening = `${filled}${note.ask}:`;
    const said = [...prompt.messages.slice(-3, -1).map(({ content }) => content), ...Object.values(written)];
    const tokens = reader.runtime.render({ ...prompt, opening });
    written[name] = await complete(reader, { tokens, keep }, note, said);
    // Shown a note that trails off, the model writes the next ones so too.
    filled = `${opening} ${written[name].replace(/…$/, ".")}\n`;
  }
  return written;
}
