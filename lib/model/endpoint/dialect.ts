import { APIError } from "openai";
import { shared } from "../../shared.ts";
import type { Endpoint } from "./endpoint.ts";
import { toProblem, wordsOf } from "./provider-error.ts";

/** What a request can do without, and how a server names each when it objects. */
const OBJECTIONS = {
  stream_options: /stream_options|include_usage/,
  json_schema: /response_?(format|schema)|json_schema|structured output/i,
  json_object: /response_?format|json_object|json mode/i,
  reasoning_effort: /reasoning[_. ]effort|support thinking/i,
  max_tokens: /max_tokens/,
  max_completion_tokens: /max_completion_tokens/,
  temperature: /temperature/,
  store: /\bstore\b/,
  system_role: /system (role|message|instruction)|developer instruction/i,
};

export type Feature = keyof typeof OBJECTIONS;

/** What has been learnt about one model at one endpoint, so that each lesson costs one request. */
export interface Dialect {
  refused: Set<Feature>;
  /** Whether the last answer began in mid-thought, its chat template having opened the think tag. */
  startsThinking: boolean;
}

export function dialectOf({ baseUrl }: Endpoint, model: string): Dialect {
  const dialects = shared("endpoint-dialects", () => new Map<string, Dialect>());
  const key = `${baseUrl} ${model}`;
  const dialect = dialects.get(key) ?? { refused: new Set(), startsThinking: false };
  dialects.set(key, dialect);
  return dialect;
}

/** The feature that an error objects to, if it is one that the request used. */
export function refusedIn(error: unknown, used: Feature[]): Feature | undefined {
  if (!(error instanceof APIError) || toProblem(error).code !== "model_failed") return undefined;
  // llama.cpp answers 500 when a chat template objects.
  if (![400, 422, 500].includes(error.status)) return undefined;
  const namedIn = (words: string) => used.find((feature) => OBJECTIONS[feature].test(words));
  // The prose may name other fields besides the one at fault.
  return namedIn(error.param ?? "") ?? namedIn(wordsOf(error));
}
