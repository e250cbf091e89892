import { createHash } from "node:crypto";
import type { ChatRequest, ChatUsage } from "./wire.ts";

export const TOKEN_CHARS = 4;
const BLOCK_TOKENS = 16;
const BLOCK_CHARS = BLOCK_TOKENS * TOKEN_CHARS;

export const tokensIn = (text: string) => Math.ceil(text.length / TOKEN_CHARS);

/** Counts tokens as a provider with an exact-prefix cache would. */
export function createMeter() {
  const prefixes = new Set<string>();

  function cachedIn(prompt: string): number {
    const known = prefixes.size;
    const blocks = Math.floor(prompt.length / BLOCK_CHARS);
    let chain = "";
    for (let block = 0; block < blocks; block++) {
      const text = prompt.slice(block * BLOCK_CHARS, (block + 1) * BLOCK_CHARS);
      chain = createHash("md5").update(chain).update(text).digest("base64");
      prefixes.add(chain);
    }
    return (blocks - (prefixes.size - known)) * BLOCK_TOKENS;
  }

  return {
    clear: () => prefixes.clear(),
    measure({ messages, response_format }: ChatRequest, answer: string): ChatUsage {
      const schema = JSON.stringify(response_format?.json_schema?.schema) ?? "";
      const prompt = messages.reduce((text, { role, content }) => `${text}<${role}>${content}`, schema);
      const [read, written] = [tokensIn(prompt), tokensIn(answer)];
      return {
        prompt_tokens: read,
        completion_tokens: written,
        total_tokens: read + written,
        prompt_tokens_details: { cached_tokens: cachedIn(prompt) },
      };
    },
  };
}
