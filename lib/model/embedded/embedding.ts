import type { LlamaEmbeddingContext } from "node-llama-cpp";
import { shared } from "../../shared.ts";
import type { Usage } from "../model.ts";
import type { GiveWay } from "./queue.ts";
import { loadWeights } from "./runtime.ts";

/** MiniLM was trained on 256 word pieces, two of which mark the ends. */
const MAX_TOKENS = 254;

/** Only call this with the queue's turn. */
export async function embed(path: string, texts: string[], giveWay: GiveWay, usage: Usage) {
  const loaded = shared<{ context?: LlamaEmbeddingContext }>(`embedder:${path}`, () => ({}));
  loaded.context ??= await (await loadWeights(path)).createEmbeddingContext({ contextSize: 512 });
  const vectors: number[][] = [];
  for (const text of texts) {
    await giveWay();
    // The library answers an empty text with an empty vector, which nothing can be compared with.
    const tokens = loaded.context.model.tokenize(text.trim() || ".").slice(0, MAX_TOKENS);
    usage.prompt += tokens.length;
    vectors.push([...(await loaded.context.getEmbeddingFor(tokens)).vector]);
  }
  return vectors;
}
