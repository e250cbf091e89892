import type { Token } from "node-llama-cpp";
import type { Prompt } from "../model.ts";
import { sharedLength } from "./placement.ts";
import type { Runtime } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";

/** The tokens that a prompt begins with, whatever is put in its gap. */
export function tokensBeforeGap(runtime: Runtime, fill: (gap: string) => Prompt): Token[] {
  const one = runtime.render(fill("A"));
  return one.slice(0, sharedLength(one, runtime.render(fill("B"))));
}

/** Everything before a chat's last message. */
export function historyTokens(runtime: Runtime, { system, messages }: Prompt): Token[] {
  return tokensBeforeGap(runtime, (content) => ({
    system,
    messages: [...messages.slice(0, -1), { role: "user", content }],
  }));
}

/** A chat whose history stays read. Its last message does not: the history may hold it in other words. */
export function chatText(runtime: Runtime, prompt: Prompt, opening?: string): Text {
  return { tokens: runtime.render(prompt, opening), keep: historyTokens(runtime, prompt).length };
}
