import type { ChatBody } from "./chat-request.ts";

/** Four bytes a token suits English, and counts a Chinese character as three quarters of one. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 4);

export function estimatePrompt({ messages, response_format }: ChatBody): number {
  const schema = JSON.stringify(response_format) ?? "";
  return estimateTokens(messages.map(({ role, content }) => `${role} ${content}`).join(" ") + schema);
}
