import type { ChatCompletionCreateParamsStreaming } from "openai/resources/chat/completions";
import type { Message, Prompt } from "../model.ts";
import { paragraphs } from "../prompt-parts.ts";
import type { AnswerShape } from "./answer-shape.ts";
import type { Dialect, Feature } from "./dialect.ts";
import { type Endpoint, isOpenAi } from "./endpoint.ts";

export interface Question extends Prompt {
  /** Present when the answer is to be JSON. */
  shape?: AnswerShape;
  /** Set when only the odds of the answer's first token are wanted. */
  oddsOnly?: boolean;
}

export type ChatBody = ChatCompletionCreateParamsStreaming;

/** The request for a question, without what the server has refused before, and the features that it uses. */
export function chatRequest(endpoint: Endpoint, model: string, { refused }: Dialect, question: Question) {
  const used: Feature[] = [];
  function uses(feature: Feature, wanted: boolean): boolean {
    if (wanted && !refused.has(feature)) used.push(feature);
    return used.includes(feature);
  }

  const { jsonMode, temperature, reasoningEffort, tokenLimitField, tokenLimit } = endpoint;
  const store = endpoint.store ?? (isOpenAi(endpoint) ? false : undefined);
  const { shape } = question;
  const bySchema = shape && uses("json_schema", jsonMode === "schema");
  const byObject = shape && !bySchema && uses("json_object", jsonMode !== "prompt");
  const system = paragraphs(
    question.system,
    shape?.outline,
    shape && !bySchema ? `JSON Schema: ${JSON.stringify(shape.schema)}` : "",
  );

  const fields: Partial<ChatBody> = {
    ...(uses("stream_options", true) && { stream_options: { include_usage: true } }),
    ...(bySchema && {
      response_format: {
        type: "json_schema",
        json_schema: { name: "answer", strict: true, schema: shape.schema },
      },
    }),
    ...(byObject && { response_format: { type: "json_object" } }),
    ...(uses("reasoning_effort", reasoningEffort !== undefined) && { reasoning_effort: reasoningEffort }),
    ...(tokenLimitField !== "none" && uses(tokenLimitField, true) && { [tokenLimitField]: tokenLimit }),
    ...(uses("temperature", temperature !== undefined) && { temperature }),
    ...(uses("store", store !== undefined) && { store }),
    // Twenty is the most that OpenAI allows, and vLLM by default.
    ...(question.oddsOnly && { logprobs: true, top_logprobs: 20, max_tokens: 1 }),
  };
  const messages = uses("system_role", system !== "")
    ? [{ role: "system" as const, content: system }, ...alternating(question.messages)]
    : alternating([{ role: "user", content: system }, ...question.messages]);
  const body: ChatBody = { ...fields, ...endpoint.extraBody, model, messages, stream: true };
  return { body, used };
}

/** Joins neighbours of one role, which many chat templates refuse. */
function alternating(messages: Message[]): Message[] {
  const joined: Message[] = [];
  for (const { role, content } of messages) {
    const last = joined.at(-1);
    if (last?.role === role) last.content = `${last.content}\n\n${content}`.trimStart();
    else joined.push({ role, content });
  }
  return joined;
}
