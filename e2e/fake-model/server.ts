/**
 * An OpenAI-compatible server on loopback for tests and benchmarks. It answers with filler.
 *
 * Routes   POST /v1/chat/completions, POST /v1/embeddings (a bag of words), GET /v1/models.
 *          GET /log lists the chat requests so far. DELETE /log forgets them, the cache and fault counts.
 * Tokens   Four characters each. The schema counts as the prompt's start, and prefixes are cached in
 *          blocks of 16 tokens.
 * Pace     When paced: 300 ms, plus 0.1 ms for each uncached prompt token, then 50 tokens a second.
 * Answers  A reply or a JSON string has 160 characters, or six a word where its description says
 *          "at most N words". An array has two items, and an enum gives its first member.
 *
 * Markers in a prompt steer the answer, so tests that run side by side share no state.
 *
 *   [[n=4]]                Every number, held to its range (default 3). The last one anywhere in the prompt.
 *
 * The others count only in the last user message and, if that has a <subject>, only from there on:
 *
 *   [[say=TEXT]]           The reply, or every string of a JSON answer.
 *   [[pick=VALUE]]         This member of each enum that has it. May be repeated.
 *   [[slow]]               Paced even when the server is not, and about 3 s for a reply.
 *   [[fault=NAME]]         Every call fails. The names are in faults.ts.
 *   [[speech-fault=NAME]]  Only plain calls fail.
 *   [[reading-fault=NAME]] Only the reading of a line fails.
 *   [[json-fault=NAME]]    Only other structured calls fail.
 *   [[fault=NAME:2]]       Only the first two calls with this exact message fail; likewise for the others.
 *                          The adapter itself makes three tries after a passing fault, so a failure that
 *                          a person is to retry is `credit:1`, `key:1`, `filter:1` or `server:3`.
 *
 * A dialect (dialects.ts) is chosen by the request's model name, or else by the `dialect` option.
 */
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { answerTo, bagOfWords, schemaOf } from "./answer.ts";
import { DIALECTS, type Dialect, type DialectName } from "./dialects.ts";
import { FAULTS } from "./faults.ts";
import { readMarkers } from "./markers.ts";
import { createMeter, tokensIn } from "./meter.ts";
import { type ChatRequest, type ChatUsage, createReply, sendError, sendJson } from "./wire.ts";

export interface FakeModelOptions {
  paced?: boolean;
  port?: number;
  dialect?: DialectName;
  /** The size that its models are listed with, as by llama.cpp. */
  parameters?: number;
  /** When set, a request with any other key gets a 401. */
  apiKey?: string;
}

interface LoggedRequest {
  at: number;
  structured: boolean;
  kind: "speech" | "json" | "reading";
  usage: ChatUsage;
  request: ChatRequest;
  headers: IncomingHttpHeaders;
}

export type FakeModel = Awaited<ReturnType<typeof startFakeModel>>;

export async function startFakeModel(options: FakeModelOptions = {}) {
  const requests: LoggedRequest[] = [];
  const meter = createMeter();
  const faultsPlayed = new Map<string, number>();

  async function chat(request: ChatRequest, headers: IncomingHttpHeaders, response: ServerResponse) {
    const dialects: Record<string, Dialect> = DIALECTS;
    const dialect: Dialect = dialects[request.model] ?? DIALECTS[options.dialect ?? "fake"];
    const schema = schemaOf(request);
    const structured = schema !== undefined;
    const kind = schema?.properties?.danger ? "reading" : structured ? "json" : "speech";
    const markers = readMarkers(request, kind);
    const text = answerTo(schema, markers);
    const usage = meter.measure(request, text);
    requests.push({ at: Date.now(), structured, kind, usage, request, headers });

    const refusal = dialect.refuse?.(request);
    if (refusal) return sendJson(response, refusal.body, refusal.status);

    const uncached = usage.prompt_tokens - usage.prompt_tokens_details.cached_tokens;
    const tokenMs = markers.slow && !structured ? 2700 / tokensIn(text) : 20;
    const pace = options.paced || markers.slow ? { firstMs: 300 + 0.1 * uncached, tokenMs } : undefined;
    const reply = createReply(request, response, usage, pace);

    if (markers.fault) {
      const { name, times, key } = markers.fault;
      const played = faultsPlayed.get(key) ?? 0;
      faultsPlayed.set(key, played + 1);
      if (played < times) return FAULTS[name]({ response, reply, text, request });
    }
    if (dialect.answer) return dialect.answer(reply, text, structured);
    await reply.write(text);
    await reply.finish();
  }

  function reset() {
    requests.length = 0;
    meter.clear();
    faultsPlayed.clear();
  }

  async function route(incoming: IncomingMessage, response: ServerResponse) {
    const { method, url, headers } = incoming;
    if (options.apiKey && url !== "/log" && headers.authorization !== `Bearer ${options.apiKey}`) {
      return sendError(response, 401, { message: `Wrong key: ${headers.authorization}` });
    }
    switch (`${method} ${url}`) {
      case "POST /v1/chat/completions":
        return chat((await json(incoming)) as ChatRequest, headers, response);
      case "POST /v1/embeddings": {
        const texts = [((await json(incoming)) as { input: string | string[] }).input].flat();
        const data = texts.map((text, index) => ({
          object: "embedding",
          index,
          embedding: bagOfWords(text),
        }));
        return sendJson(response, {
          object: "list",
          data,
          usage: { prompt_tokens: tokensIn(texts.join("")) },
        });
      }
      case "GET /v1/models": {
        const meta = options.parameters && { n_params: options.parameters };
        const data = ["fake", "fake-embedding"].map((id) => ({ id, object: "model", meta }));
        return sendJson(response, { object: "list", data });
      }
      case "GET /log":
        return sendJson(response, requests);
      case "DELETE /log":
        reset();
        return sendJson(response, {});
      default:
        return sendError(response, 404, { message: "No such route" });
    }
  }

  const server = createServer((incoming, response) => {
    route(incoming, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else sendError(response, 400, { message: String(error) });
    });
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    reset,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
