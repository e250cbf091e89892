import { answerFromEstimate } from "../levels/answer.ts";
import { rateByLevels } from "../levels/rating.ts";
import type { Call, Model, Prompt } from "../model.ts";
import { asAnswers, namedReading } from "../named-reading.ts";
import { directed } from "../prompt-parts.ts";
import { shapeOf } from "./answer-shape.ts";
import { BACKGROUND_CALLS, backgroundQueue } from "./background-queue.ts";
import { CallQueue } from "./call-queue.ts";
import { chat, type Line, type Reader } from "./chat.ts";
import type { Question } from "./chat-request.ts";
import { Client } from "./client.ts";
import { TIMING, type Timing } from "./deadlines.ts";
import { embed } from "./embeddings.ts";
import type { Endpoint } from "./endpoint.ts";
import { readJson, readJsonSoFar } from "./json-answer.ts";
import { levelReader } from "./level-reader.ts";
import { firstListed, knownNames } from "./model-names.ts";
import { ratingForm } from "./rating-form.ts";
import { ratingPrompt } from "./rating-prompt.ts";

/** A model behind any OpenAI-compatible endpoint. Keep it: it remembers the name that the server listed. */
export function createEndpointModel(endpoint: Endpoint, waits: Partial<Timing> = {}): Model {
  const timing = { ...TIMING, ...waits };
  const client = new Client(endpoint);
  const names = knownNames(endpoint);
  const queue = new CallQueue(endpoint.callsAtOnce ?? Infinity);

  function inTurn<Value>(call: Call, work: () => Promise<Value>): Promise<Value> {
    const atEndpoint = () => queue.run(call, work);
    return call.priority === "background" ? backgroundQueue().run(call, atEndpoint) : atEndpoint();
  }

  async function lineTo(kind: keyof typeof names, { signal }: Call): Promise<Line> {
    names[kind] ??= await firstListed(kind, endpoint, { timing, signal });
    return { endpoint, client, timing, model: names[kind] };
  }

  const ask = <Value>(question: Question, reader: Reader<Value>, call: Call) =>
    inTurn(call, async () => chat(await lineTo("chat", call), question, reader, call));

  const answer: Model["answer"] = async ({ schema, ...prompt }, call) =>
    ask({ ...prompt, shape: shapeOf(schema) }, { read: (text) => readJson(text, schema) }, call);

  // From a server that gives no odds, the token that it chose is all that is known.
  const firstToken = (prompt: Prompt, call: Call) =>
    ask({ ...prompt, oddsOnly: true }, { read: (token, odds) => odds ?? [{ token, logprob: 0 }] }, call);

  const rateByNumber: Model["rate"] = (request, call) =>
    new Promise((resolve, reject) => {
      const form = ratingForm(request);
      let rated = false;
      const hear = (piece: string, soFar: string) => {
        if (rated || !form.early || !/[,}"]/.test(piece)) return rated;
        const fields = readJsonSoFar(soFar, form.early);
        if (fields) resolve(form.rating(fields, whole));
        rated = fields !== undefined;
        return rated;
      };
      const question = { ...ratingPrompt(request), shape: shapeOf(form.whole) };
      const whole = ask(question, { hear, read: (text) => readJson(text, form.whole) }, call);
      // After an early rating both are ignored, and a failure reaches only those who ask for the notes.
      whole.then((fields) => resolve(form.rating(fields, whole)), reject);
    });

  return {
    get info(): Model["info"] {
      return {
        name: names.chat ?? new URL(endpoint.baseUrl).host,
        contextTokens: endpoint.contextTokens,
        callsAtOnce: Math.min(endpoint.callsAtOnce ?? Infinity, BACKGROUND_CALLS),
        secondsACall: 1.3,
        billed: true,
      };
    },

    async speak(request, call) {
      const { system, messages } = endpoint.small ? await directed(request) : request;
      const hear = (piece: string) => {
        request.onText?.(piece);
        return request.onText !== undefined;
      };
      return ask({ system, messages }, { hear, read: (speech) => speech }, call);
    },

    answer: endpoint.small ? (request, call) => answerFromEstimate(request, answer, call) : answer,

    read: async (request, call) => asAnswers(await answer(namedReading(request), call)),

    rate: endpoint.small
      ? (request, call) => rateByLevels(request, levelReader(request, firstToken, answer), call)
      : rateByNumber,

    embed: (texts, call) => inTurn(call, async () => embed(await lineTo("embedding", call), texts, call)),

    readAhead() {},
  };
}
