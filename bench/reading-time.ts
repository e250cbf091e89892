import { chatText, historyTokens } from "../lib/model/embedded/prompt-text.ts";
import { Reader } from "../lib/model/embedded/reader.ts";
import { runtimeFor } from "../lib/model/embedded/runtime.ts";
import type { Prompt } from "../lib/model/model.ts";

/** The seconds that the model takes to read a chat's last message, with the marks around it, once it has read the rest. */
export async function readingTime(path: string, prompt: Prompt): Promise<number> {
  const runtime = await runtimeFor(path);
  const reader = new Reader(runtime, async () => {});
  const history = historyTokens(runtime, prompt);
  const text = chatText(runtime, prompt);
  while (await reader.readSlice({ tokens: history, keep: history.length }));
  const sequence = await runtime.pool.take(text);
  const start = performance.now();
  await sequence.evaluateWithoutGeneratingNewTokens(text.tokens.slice(sequence.nextTokenIndex));
  return (performance.now() - start) / 1000;
}
