import type { Token } from "node-llama-cpp";
import type { OpenPrompt, Prompt } from "../model.ts";
import { sharedLength } from "./placement.ts";
import type { Runtime } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";

/** The tokens that a prompt begins with, whatever is put in its gap. */
export function tokensBeforeGap(runtime: Runtime, fill: (gap: string) => OpenPrompt): Token[] {
  const one = runtime.render(fill("A"));
  // The last shared token, such as an opening quote, may merge with what a real gap begins with.
  return one.slice(0, sharedLength(one, runtime.render(fill("B"))) - 1);
}

/** Everything before a chat's last message, and then the part of it that is `begun`. */
export function historyTokens(runtime: Runtime, { system, messages }: Prompt, begun = ""): Token[] {
  return tokensBeforeGap(runtime, (gap) => ({
    system,
    messages: [...messages.slice(0, -1), { role: "user", content: begun + gap }],
  }));
}

/** A chat whose history stays read. Its last message does not: the history may hold it in other words. */
export function chatText(runtime: Runtime, prompt: OpenPrompt): Text {
  return { tokens: runtime.render(prompt), keep: historyTokens(runtime, prompt).length };
}
