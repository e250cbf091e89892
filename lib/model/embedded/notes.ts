import { Problem } from "../../problem.ts";
import type { LevelReader } from "../levels/rating.ts";
import type { Note } from "../model.ts";
import { historyTokens } from "./prompt-text.ts";
import type { Reader } from "./reader.ts";
import { countWords, endsSentence, spoken, trailOff } from "./sentences.ts";
import type { Text } from "./sequence-pool.ts";
import { withoutMarkup } from "./speech.ts";

/** A note may run this far past its limit to reach the end of its sentence. */
const OVERRUN = 1.6;
const MAX_TOKENS_PER_WORD = 6;
/** A note that opens with one of these becomes a quotation of the dialogue. */
const OPENING_QUOTES = [' "', " “", " '"];

async function complete(reader: Reader, text: Text, { maxWords }: Note): Promise<string> {
  const tokenBias = withoutMarkup(reader.runtime, OPENING_QUOTES);
  const lastToken = reader.usage.output + maxWords * MAX_TOKENS_PER_WORD;
  let words = "";
  for await (const written of reader.write(text, () => ({ tokenBias }))) {
    const { text: soFar, over } = spoken(written);
    if (countWords(soFar) > maxWords * OVERRUN || reader.usage.output > lastToken) return trailOff(words);
    // Each further word is a wait, so a note that has said enough ends with its clause.
    if (/[,;，；]$/.test(soFar) && countWords(soFar) >= maxWords) return words;
    words = soFar;
    if (over || endsSentence(words)) break;
  }
  if (!words) throw new Problem("model_empty");
  return words;
}

/** The notes are a form that the model fills in. Its labels are read and not written, which is quicker than JSON. */
export async function writeNotes(
  reader: Reader,
  { prompt, notes, after }: Parameters<LevelReader["writeNotes"]>[0],
): Promise<Record<string, string>> {
  const keep = historyTokens(reader.runtime, after ?? prompt).length;
  const written: Record<string, string> = {};
  let filled = "";
  for (const [name, note] of notes) {
    const opening = `${filled}${note.ask}:`;
    written[name] = await complete(
      reader,
      { tokens: reader.runtime.render({ ...prompt, opening }), keep },
      note,
    );
    filled = `${opening} ${written[name]}\n`;
  }
  return written;
}
