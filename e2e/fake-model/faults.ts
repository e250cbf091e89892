import type { ServerResponse } from "node:http";
import { type ChatRequest, type Reply, sendError, sendJson } from "./wire.ts";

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
  /** Gemini's is a 400, inside an array. */
  "key-gemini": ({ response }) =>
    sendJson(response, [{ error: { code: 400, details: [{ reason: "API_KEY_INVALID" }] } }], 400),
  credit: rejected(429, "Quota used up", { type: "insufficient_quota", code: "credit_balance_exhausted" }),
  "spend-limit": rejected(429, "Limit reached", { code: "project_spend_limit_exceeded" }),
  "credit-402": rejected(402, "Payment required"),
  "rate-limit": rejected(429, "Too many requests", { code: "rate_limit_exceeded" }, { "retry-after": 0 }),
  "rate-limit-long": rejected(429, "Too many requests", { code: "slow_down" }, { "retry-after": 120 }),
  filter: rejected(400, "The prompt was filtered", { code: "content_filter" }),
  "filter-policy": rejected(400, "Refused", { code: "content_policy_violation" }),
  "filter-prompt": rejected(400, "Refused", { code: "invalid_prompt" }),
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
  "context-llama-500": rejected(500, "Context size has been exceeded."),
  /** No code, and no `error` around it. */
  "context-vllm": ({ response }) =>
    sendJson(response, { object: "error", message: "This model's maximum context length is 4096" }, 400),
  "unknown-model": rejected(404, "The model does not exist", { code: "model_not_found" }),
  server: rejected(500, "Internal error"),
  busy: rejected(503, "Loading model"),
  timeout: rejected(408, "The request timed out"),
  /** A proxy's own page, when the server behind it is down. */
  gateway: ({ response }) => response.writeHead(502, { "content-type": "text/html" }).end("<h1>502</h1>"),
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
  "half-chunk": midway(({ response }) => response.end('data: {"choices": [{"del\n\n')),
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
  /** The whole answer at once, whatever was asked for. */
  unstreamed: ({ response, text }) => sendJson(response, { choices: [{ message: { content: text } }] }),
  /** What an address that is not an API gives. */
  "web-page": ({ response }) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Hello</p>"),
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
