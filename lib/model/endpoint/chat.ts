import { Problem } from "../../problem.ts";
import type { Call } from "../model.ts";
import { chatRequest, type Question } from "./chat-request.ts";
import type { Client } from "./client.ts";
import { type Odds, streamCompletion } from "./completion.ts";
import type { Timing, Watch } from "./deadlines.ts";
import { dialectOf, refusedIn } from "./dialect.ts";
import type { Endpoint } from "./endpoint.ts";
import { withRetries } from "./retries.ts";
import { ThinkFilter } from "./think-filter.ts";
import { estimatePrompt } from "./token-estimate.ts";

/** One model at one endpoint. */
export interface Line {
  endpoint: Endpoint;
  client: Client;
  model: string;
  timing: Timing;
}

export interface Reader<Value> {
  /** Hears the answer as it grows. Returns true once it has handed any of it on, which ends retries. */
  hear?(piece: string, soFar: string): boolean;
  read(answer: string, odds?: Odds): Value;
}

/** Asks one question, in the endpoint's dialect, and reads the answer without the model's thinking. */
export function chat<Value>(
  line: Line,
  question: Question,
  reader: Reader<Value>,
  call: Call,
): Promise<Value> {
  const { endpoint, client, model, timing } = line;
  const dialect = dialectOf(endpoint, model);
  let handedOn = false;

  async function attempt(watch: Watch): Promise<Value> {
    const { body, used } = chatRequest(endpoint, model, dialect, question);
    if (estimatePrompt(body) > endpoint.contextTokens) throw new Problem("model_context");
    const filter = new ThinkFilter(dialect.startsThinking);
    const pass = (piece: string) => {
      if (piece && reader.hear?.(piece, filter.text)) handedOn = true;
    };
    try {
      const onContent = (piece: string) => pass(filter.push(piece));
      const { reasoning, odds } = await streamCompletion(client, body, {
        ...watch,
        onContent,
        onUsage: call.onUsage,
      });
      pass(filter.end());
      dialect.startsThinking = filter.startedThinking;
      // LM Studio files a thinking model's JSON under its reasoning. Speech is never taken from there.
      const answer = (filter.text || (question.shape ? reasoning : "")).trim();
      if (!answer && !odds) throw new Problem("model_empty");
      return reader.read(answer, odds);
    } catch (error) {
      const refused = refusedIn(error, used);
      if (!refused) throw error;
      dialect.refused.add(refused);
      return attempt(watch);
    }
  }

  return withRetries({ timing, signal: call.signal, handedOn: () => handedOn }, attempt);
}
