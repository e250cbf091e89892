import type { ChatRequest, Reply } from "./wire.ts";

/** How one kind of server departs from the plain protocol. */
export interface Dialect {
  refuse?(request: ChatRequest): { status: number; body: unknown } | undefined;
  answer?(reply: Reply, text: string, structured: boolean): Promise<void>;
}

/** It holds a draft answer, which a careless reader would take for the real one. */
const THOUGHT = 'Let me think. Perhaps {"rating": 1}, perhaps not.';

const refusing = (test: (request: ChatRequest) => unknown, status: number, body: unknown): Dialect => ({
  refuse: (request) => (test(request) ? { status, body } : undefined),
});

const wrapping = (wrap: (text: string, structured: boolean) => Record<string, string>): Dialect => ({
  async answer(reply, text, structured) {
    for (const [field, part] of Object.entries(wrap(text, structured))) await reply.write(part, field);
    await reply.finish();
  },
});

const because = (message: string) => ({ error: { message } });

function alternates({ messages }: ChatRequest): boolean {
  const roles = messages.map(({ role }) => role).join(" ");
  return /^(system )?user( assistant user)*$/.test(roles);
}

export const DIALECTS = {
  fake: {},
  /** DeepSeek. */
  "json-object-only": refusing(
    ({ response_format, messages }) =>
      response_format && (response_format.type !== "json_object" || !/json/i.test(JSON.stringify(messages))),
    400,
    because("This response_format type is unavailable now"),
  ),
  /** Earlier DeepSeek. */
  "schema-422": refusing(
    ({ response_format }) => response_format?.type === "json_schema",
    422,
    "Failed to deserialize the JSON body: response_format: unknown variant `json_schema`",
  ),
  /** LM Studio. */
  "schema-only": refusing(({ response_format }) => response_format?.type === "json_object", 400, {
    error: "'response_format.type' must be 'json_schema' or 'text'",
  }),
  /** OpenAI's reasoning models name the field in `param`, and another in the prose. */
  "no-sampling": {
    refuse(request) {
      const param = ["max_tokens", "temperature"].find((field) => field in request);
      const message = "Unsupported parameter. Use 'max_completion_tokens' and 'reasoning_effort' instead.";
      return param ? { status: 400, body: { error: { message, param } } } : undefined;
    },
  },
  /** No JSON mode at all, and `error` is a string, as in LM Studio. */
  "no-json-mode": {
    ...refusing(({ response_format }) => response_format, 400, {
      error: "'response_format.type' must be 'text'",
    }),
    ...wrapping((text, structured) => ({ content: structured ? `\`\`\`json\n${text}\n\`\`\`` : text })),
  },
  /** A server that takes `response_format` and ignores it. */
  chatty: wrapping((text, structured) => ({
    content: structured ? `Here you are:\n\`\`\`json\n${text}\n\`\`\`\nAnything else?` : text,
  })),
  /** Anthropic: strict schemas only, and no bounds in them. */
  "no-bounds": refusing(
    ({ response_format: format }) =>
      format &&
      (!format.json_schema?.strict || /"(min|max)(imum|Length|Items)"/.test(JSON.stringify(format))),
    400,
    because("Bounds are not supported"),
  ),
  /** Gemini: any unknown field is refused, and an error's body is an array. */
  "known-fields-only": {
    refuse(request) {
      const known = ["model", "messages", "stream", "response_format"];
      const unknown = Object.keys(request).find((field) => !known.includes(field));
      return unknown ? { status: 400, body: [because(`Unknown name "${unknown}"`)] } : undefined;
    },
  },
  /** Gemma 3 and Mistral. */
  alternating: refusing((request) => !alternates(request), 500, because("Conversation roles must alternate")),
  /** Gemma 2. */
  "no-system": refusing(
    (request) => request.messages[0]?.role === "system" || !alternates(request),
    500,
    because("System role not supported"),
  ),
  /** llama.cpp. Asked for odds, it reads them from the text: `[[say=yes=0.7 no=0.3]]`. */
  "llama-server": {
    async answer(reply, text, structured) {
      const pairs = structured ? [] : [...text.matchAll(/(\w+)=([\d.]+)/g)];
      const odds = pairs.map(([, token, share]) => ({ token, logprob: Math.log(Number(share)) }));
      const [first] = odds;
      if (!first) return reply.write(text).then(() => reply.finish());
      const logprobs = { content: [{ ...first, top_logprobs: odds }] };
      reply.event({ choices: [{ index: 0, delta: { content: first.token }, logprobs }] });
      await reply.finish("length");
    },
  },
  "think-tags": wrapping((text) => ({ content: `<think>${THOUGHT}</think>\n\n${text}` })),
  /** The chat template has opened the tag itself, so only its end is seen. */
  "open-think-tag": wrapping((text) => ({ content: `${THOUGHT}</think>\n\n${text}` })),
  /** Ollama and vLLM. */
  reasoning: wrapping((content) => ({ reasoning: THOUGHT, content })),
  /** LM Studio with a thinking model. */
  "json-in-reasoning": wrapping(
    (text, structured): Record<string, string> =>
      structured ? { reasoning_content: text } : { reasoning_content: THOUGHT, content: text },
  ),
  /** Azure's and OpenRouter's chunks that carry no text. */
  "sparse-chunks": {
    async answer(reply, text) {
      reply.line(": processing");
      reply.event({ choices: [] });
      reply.event({});
      await reply.write(text);
      await reply.finish("stop", { choices: [{ index: 0, content_filter_results: {} }] });
    },
  },
} satisfies Record<string, Dialect>;

export type DialectName = keyof typeof DIALECTS;
