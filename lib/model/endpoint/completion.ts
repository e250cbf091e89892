import { APIError } from "openai";
import { z } from "zod";
import { Problem } from "../../problem.ts";
import type { Call, Usage } from "../model.ts";
import type { ChatBody } from "./chat-request.ts";
import { type Client, errorIn } from "./client.ts";
import type { Watch } from "./deadlines.ts";
import { notAnApi, OutOfTokens } from "./provider-error.ts";
import { estimatePrompt, estimateTokens } from "./token-estimate.ts";

const text = z.string().nullish();

const oddsSchema = z.array(z.object({ token: z.string(), logprob: z.number() }));

/** The likeliest tokens at one place in an answer. */
export type Odds = z.infer<typeof oddsSchema>;

/** The SDK's types promise more than servers send: every part of a chunk may be missing. */
const chunkSchema = z.object({
  choices: z
    .array(
      z.object({
        delta: z.object({ content: text, refusal: text, reasoning: text, reasoning_content: text }).nullish(),
        finish_reason: text,
        logprobs: z
          .object({ content: z.array(z.object({ top_logprobs: oddsSchema })) })
          .optional()
          .catch(undefined),
      }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: z.number().positive(),
      completion_tokens: z.number(),
      prompt_tokens_details: z.object({ cached_tokens: z.number().nullish() }).nullish(),
    })
    .optional()
    .catch(undefined),
});

interface Listener extends Watch, Pick<Call, "onUsage"> {
  onContent(piece: string): void;
}

/** Streams one completion to its very end, and checks that it ended well. */
export async function streamCompletion(client: Client, body: ChatBody, listener: Listener) {
  const { signal } = listener;
  const finishes = new Set<string>();
  const written = { content: "", refusal: "", reasoning: "" };
  let odds: Odds | undefined;
  let usage: Usage | undefined;
  try {
    for await (const raw of await openStream(client, body, signal)) {
      const chunk = chunkSchema.safeParse(raw).data;
      if (!chunk) throw new Problem("model_invalid");
      const { delta, finish_reason, logprobs } = chunk.choices?.[0] ?? {};
      odds ??= logprobs?.content[0]?.top_logprobs;
      const reasoning = delta?.reasoning || delta?.reasoning_content;
      if (delta?.content || delta?.refusal || reasoning) listener.alive();
      written.content += delta?.content ?? "";
      written.refusal += delta?.refusal ?? "";
      written.reasoning += reasoning ?? "";
      if (finish_reason) finishes.add(finish_reason);
      if (chunk.usage) {
        const { prompt_tokens: prompt, completion_tokens: output, prompt_tokens_details } = chunk.usage;
        usage = { prompt, cached: prompt_tokens_details?.cached_tokens ?? 0, output };
      }
      signal.throwIfAborted();
      if (delta?.content) listener.onContent(delta.content);
    }
  } finally {
    const output = estimateTokens(Object.values(written).join(""));
    // A request that was turned away costs nothing. One that we gave up on was probably read.
    if (usage || output > 0 || finishes.size > 0 || signal.aborted) {
      listener.onUsage?.(usage ?? { prompt: estimatePrompt(body), cached: 0, output });
    }
  }
  // The SDK ends an aborted or cut stream without an error.
  signal.throwIfAborted();
  if (written.refusal) throw new Problem("model_refusal");
  // An answer of one token is cut off on purpose.
  if (!(body.logprobs && finishes.has("length"))) requireGoodEnd(finishes);
  return { reasoning: written.reasoning, odds };
}

async function openStream(client: Client, body: ChatBody, signal: AbortSignal) {
  const { data, response } = await client.chat.completions.create(body, { signal }).withResponse();
  const type = response.headers.get("content-type") ?? "";
  if (type.includes("html")) throw notAnApi();
  if (!type.includes("application/json")) return data;
  // An error can come as the body of a 200, which the SDK would read as a stream of nothing.
  const answer: unknown = await response.json();
  if (answer instanceof Object && "choices" in answer) {
    throw new Problem(
      "model_failed",
      "The model's server does not stream its answers, which Practicum needs.",
    );
  }
  throw new APIError(undefined, Object(errorIn(answer)), undefined, response.headers);
}

function requireGoodEnd(finishes: Set<string>): void {
  if (finishes.has("content_filter")) throw new Problem("model_filter");
  if (finishes.has("error")) throw new Problem("model_failed");
  if (finishes.has("length")) throw new OutOfTokens();
  if (!finishes.has("stop")) throw new Problem("model_cut");
}
