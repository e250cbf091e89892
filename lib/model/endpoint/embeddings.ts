import { z } from "zod";
import { Problem } from "../../problem.ts";
import type { Call } from "../model.ts";
import type { Line } from "./chat.ts";
import { withRetries } from "./retries.ts";
import { estimateTokens } from "./token-estimate.ts";

/** Small, because servers limit the texts and the tokens in one request, each in its own way. */
const BATCH = 32;

const answerSchema = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()) })),
  usage: z.object({ prompt_tokens: z.number() }).optional().catch(undefined),
});

export async function embed(
  { client, model, timing }: Line,
  texts: string[],
  call: Call,
): Promise<number[][]> {
  const vectors: number[][] = [];
  for (let start = 0; start < texts.length; start += BATCH) {
    // OpenAI refuses an empty text.
    const input = texts.slice(start, start + BATCH).map((text) => text || " ");
    const batch = await withRetries({ timing, signal: call.signal }, async ({ signal }) => {
      // Unasked, the SDK wants base64, and garbles the numbers of a server that sends them plain.
      const raw = await client.embeddings.create({ model, input, encoding_format: "float" }, { signal });
      const answer = answerSchema.safeParse(raw).data;
      const prompt = answer?.usage?.prompt_tokens || estimateTokens(input.join(" "));
      call.onUsage?.({ prompt, cached: 0, output: 0 });
      if (answer?.data.length !== input.length) throw new Problem("model_invalid");
      return answer.data.toSorted((a, b) => a.index - b.index);
    });
    vectors.push(...batch.map(({ embedding }) => embedding));
  }
  return vectors;
}
