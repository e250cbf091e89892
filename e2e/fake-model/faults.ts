import type { ServerResponse } from "node:http";
import { type ChatRequest, type Reply, sendError } from "./wire.ts";

interface Exchange {
  request: ChatRequest;
  response: ServerResponse;
  reply: Reply;
  /** What the answer would have been. */
  text: string;
}

type Fault = (exchange: Exchange) => unknown;

/** An error status. Like real ones, its message quotes the key and the prompt, which must go no further. */
const rejected =
  (status: number, message: string, fields = {}, headers = {}): Fault =>
  ({ request, response }) => {
    const quoted = `${response.req.headers.authorization} ${request.messages.at(-1)?.content}`;
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, String(value));
    sendError(response, status, { message: `${message} (${quoted.replace(/\[\[.*?\]\]/g, "")})`, ...fields });
  };

/** Half of the answer, and then trouble. */
const midway =
  (trouble: Fault): Fault =>
  async (exchange) => {
    await exchange.reply.write(exchange.text.slice(0, exchange.text.length / 2));
    await trouble(exchange);
  };

const saying =
  (text: string, field?: string, finish?: string): Fault =>
  async ({ reply }) => {
    await reply.write(text, field);
    await reply.finish(finish);
  };

export const FAULTS = {
  key: rejected(401, "Incorrect API key", { code: "invalid_api_key" }),
  credit: rejected(429, "Quota used up", { type: "insufficient_quota", code: "credit_balance_exhausted" }),
  "credit-402": rejected(402, "Payment required"),
  "rate-limit": rejected(429, "Too many requests", { code: "rate_limit_exceeded" }, { "retry-after": 0 }),
  "rate-limit-long": rejected(429, "Too many requests", { code: "slow_down" }, { "retry-after": 120 }),
  filter: rejected(400, "The prompt was filtered", { code: "content_filter" }),
  "filter-output": midway(({ reply }) => reply.finish("content_filter")),
  /** Azure's asynchronous filter can object after the text has ended well. */
  "filter-late": async ({ reply, text }) => {
    await reply.write(text);
    await reply.finish("stop", { choices: [{ index: 0, finish_reason: "content_filter" }] });
  },
  moderation: rejected(403, "The input was flagged by moderation", { code: 403 }),
  refusal: saying("I can't help with that.", "refusal"),
  context: rejected(400, "Too long", { code: "context_length_exceeded" }),
  "context-llama": rejected(500, "Too long", { type: "exceed_context_size_error", n_ctx: 4096 }),
  "context-vllm": rejected(400, "This model's maximum context length is 4096 tokens"),
  "unknown-model": rejected(404, "The model does not exist", { code: "model_not_found" }),
  server: rejected(500, "Internal error"),
  busy: rejected(503, "Loading model"),
  /** The connection drops before any answer. */
  unreachable: ({ response }) => response.destroy(),
  /** Not even headers. */
  silence: () => {},
  /** Comment lines for ever, and no token. */
  "keep-alive": ({ reply, response }) => {
    const timer = setInterval(() => reply.line(": processing"), 20);
    response.on("close", () => clearInterval(timer));
  },
  stall: midway(() => {}),
  /** Tokens for ever. */
  endless: ({ reply, response }) => {
    const timer = setInterval(() => reply.write("and "), 20);
    response.on("close", () => clearInterval(timer));
  },
  /** The stream closes with no finish reason. */
  cut: midway(({ response }) => response.end()),
  reset: midway(({ response }) => response.write("\n", () => response.destroy())),
  length: midway(({ reply }) => reply.finish("length")),
  /** The whole token limit went on thinking. */
  "length-thinking": saying("First, let me consider", "reasoning_content", "length"),
  empty: saying("    "),
  "invalid-json": saying('{"rating": about three}'),
  "wrong-json": saying('{"unexpected": true}'),
  "error-event": midway(({ reply, response }) => {
    reply.event({ error: { code: 502, message: "The upstream went away" } });
    response.end();
  }),
  "error-finish": midway(({ reply }) => reply.finish("error")),
  /** Status 200, with an error for a body. */
  "error-body": rejected(200, "Insufficient credits", { code: 402 }),
  /** What an address that is not an API gives. */
  "web-page": ({ response }) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Hello</p>"),
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
