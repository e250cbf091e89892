import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { TOKEN_CHARS } from "./meter.ts";

export interface JsonSchema {
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

export interface ChatRequest {
  model: string;
  messages: { role: string; content: string }[];
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
  response_format?: { type: string; json_schema?: { schema: JsonSchema; strict?: boolean } };
  [field: string]: unknown;
}

export interface ChatUsage {
  prompt_tokens: number;
  completion_tokens: number;
  total_tokens: number;
  prompt_tokens_details: { cached_tokens: number };
}

export function sendJson(response: ServerResponse, body: unknown, status = 200): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

export function sendError(response: ServerResponse, status: number, error: unknown): void {
  sendJson(response, { error }, status);
}

export type Reply = ReturnType<typeof createReply>;

/** Writes one completion: as server-sent events, or whole when the request did not ask for a stream. */
export function createReply(
  request: ChatRequest,
  response: ServerResponse,
  usage: ChatUsage,
  pace?: { firstMs: number; tokenMs: number },
) {
  const envelope = { id: "fake", created: Math.floor(Date.now() / 1000), model: request.model };
  const message: Record<string, string> = { role: "assistant" };
  // Each token is due at a fixed time, so that late timers do not add up.
  let due = performance.now() + (pace?.firstMs ?? 0);
  const untilDue = () => pace && sleep(Math.max(0, due - performance.now()));

  function line(text: string) {
    if (!request.stream) return;
    if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(`${text}\n\n`);
  }
  function event(fields: object) {
    line(`data: ${JSON.stringify({ ...envelope, object: "chat.completion.chunk", ...fields })}`);
  }

  return {
    line,
    event,
    async write(text: string, field = "content") {
      message[field] = (message[field] ?? "") + text;
      for (let at = 0; at < text.length && !response.destroyed; at += TOKEN_CHARS) {
        await untilDue();
        due += pace?.tokenMs ?? 0;
        const delta = { [field]: text.slice(at, at + TOKEN_CHARS) };
        event({ choices: [{ index: 0, delta, finish_reason: null }] });
      }
    },
    /** `trailer` is a chunk that follows the finish reason. */
    async finish(finish_reason = "stop", trailer?: object) {
      if (!request.stream) {
        await untilDue();
        const choices = [{ index: 0, message, finish_reason }];
        return sendJson(response, { ...envelope, object: "chat.completion", choices, usage });
      }
      event({ choices: [{ index: 0, delta: {}, finish_reason }] });
      if (trailer) event(trailer);
      if (request.stream_options?.include_usage) event({ choices: [], usage });
      line("data: [DONE]");
      response.end();
    },
  };
}
