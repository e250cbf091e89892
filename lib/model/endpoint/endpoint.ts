import { z } from "zod";

export const OPENAI_URL = "https://api.openai.com/v1";
export const OPENAI_MODEL = "gpt-6-luna";

/** From the most to the least that a server enforces. A refused mode gives way to the next. */
const JSON_MODES = ["schema", "object", "prompt"] as const;

/** A form's empty field, or an empty environment variable, means "not set". */
const optionalText = (text: z.ZodString) => text.transform((value) => value || undefined).optional();

const baseUrlSchema = z
  .string()
  .trim()
  .max(2000)
  .pipe(
    z.url({
      protocol: /^https?$/,
      error: "Give an address that starts with http:// or https://",
      abort: true,
    }),
  )
  .refine((url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url), "Give the address without a password or a query")
  // Providers' docs often show the whole route, to which the SDK would add its own.
  .transform((url) => url.replace(/(\/chat\/completions)?\/*$/, ""));

/** An OpenAI-compatible server, and how to talk to it. Only the address is required. */
export const endpointSchema = z.strictObject({
  baseUrl: baseUrlSchema,
  apiKey: optionalText(
    z
      .string()
      .trim()
      .max(4000)
      .regex(/^[!-~]*$/, "A key has no spaces or special characters: copy it again"),
  ),
  /** Default: `OPENAI_MODEL` at OpenAI, and elsewhere the first chat model that the server lists. */
  model: optionalText(z.string().trim().max(200)),
  /** Default: `text-embedding-3-small` at OpenAI, and elsewhere the first listed with "embed" in its name. */
  embeddingModel: optionalText(z.string().trim().max(200)),
  jsonMode: z.enum(JSON_MODES).default("schema"),
  /** The field that carries `tokenLimit`. Servers disagree on its name, so by default none is sent. */
  tokenLimitField: z.enum(["none", "max_tokens", "max_completion_tokens"]).default("none"),
  /** Thinking counts towards the limit, so a small one can leave no room for the answer. */
  tokenLimit: z.int().min(16).max(1_000_000).default(4096),
  temperature: z.number().min(0).max(2).optional(),
  reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high"]).optional(),
  /** Whether the provider may keep the exchange. Default: `false` at OpenAI, and elsewhere not sent. */
  store: z.boolean().optional(),
  /** Whether the model is too small to name a rating. Default: by its size, where the server lists that. */
  small: z.boolean().optional(),
  /** Further fields for each chat request, such as `{ "thinking": { "type": "disabled" } }`. */
  extraBody: z.record(z.string(), z.json()).default({}),
  /** A longer prompt is refused here, because Ollama would drop its start without a word. */
  contextTokens: z.int().min(1024).max(10_000_000).default(32_768),
  /** How many calls the server works on at once. Further ones wait here, where they have a place and no deadline. */
  callsAtOnce: z.int().min(1).max(10_000).optional(),
});

export type Endpoint = z.output<typeof endpointSchema>;

/** OpenAI's own servers, the regional ones included. */
export function isOpenAi({ baseUrl }: Pick<Endpoint, "baseUrl">): boolean {
  return /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname);
}
