import { randomInt } from "node:crypto";
import type { Token, TokenBias } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import type { Prompt, SpeechRequest } from "../model.ts";
import { chatText } from "./prompt-text.ts";
import type { Reader } from "./reader.ts";
import { repetitionPenalties } from "./repetition.ts";
import type { Runtime } from "./runtime.ts";
import { countWords, endsSentence, spoken, trailOff } from "./sentences.ts";

/** Left alone, a small model lectures. After this many words it may only finish its sentence. */
const ENOUGH_WORDS = 26;
const MAX_TOKENS = 120;
const TRIES = 4;
const SAMPLING = { temperature: 0.55, minP: 0.08, topK: 40, topP: 1 };
const MARKUP = ["(", " (", "[", " [", "*", " *", "**", " **", '"', "#", "（"];

/** Rules out the tokens that begin a stage direction or formatting. */
export function withoutMarkup({ library, model }: Runtime, more: string[] = []): TokenBias {
  const bias = library.TokenBias.for(model);
  for (const mark of [...MARKUP, ...more]) {
    const tokens = model.tokenize(mark);
    if (tokens.length === 1) bias.set(tokens, "never");
  }
  return bias;
}

/** Discourages the tokens that would go on copying one of `sources`. */
export function withoutRepeats(bias: TokenBias, sources: Token[][], written: Token[]): TokenBias {
  for (const [token, penalty] of repetitionPenalties(sources, written)) bias.set(token, { logit: -penalty });
  return bias;
}

type Speech = Prompt & Pick<SpeechRequest, "onText">;

/** Now and then a sample ends, or turns to something other than speech, before its first word. It is drawn again. */
export async function speak(reader: Reader, request: Speech): Promise<string> {
  for (let tries = 0; tries < TRIES; tries++) {
    const said = await sample(reader, request);
    if (said) return said;
  }
  throw new Problem("model_empty");
}

async function sample(reader: Reader, request: Speech): Promise<string> {
  const { runtime } = reader;
  const sources = request.messages
    .filter(({ role }, index, all) => role === "assistant" || index === all.length - 1)
    .map(({ content }) => runtime.model.tokenize(content));
  const writing = reader.write(chatText(runtime, request), (written) => {
    const tokenBias = withoutRepeats(withoutMarkup(runtime), sources, written);
    // Each token has a sampler of its own, and the default seed only changes once a second.
    return { ...SAMPLING, tokenBias, seed: randomInt(2 ** 31) };
  });

  let said = "";
  let shown = "";
  const show = (text: string) => {
    if (text.length <= shown.length) return;
    request.onText?.(text.slice(shown.length));
    shown = text;
  };
  for await (const written of writing) {
    const { text, settled, over } = spoken(written);
    said = text;
    show(settled);
    const enough = endsSentence(said) && countWords(said) >= ENOUGH_WORDS;
    if (over || enough || reader.usage.output >= MAX_TOKENS) break;
  }
  if (said) show(trailOff(said));
  return shown;
}
