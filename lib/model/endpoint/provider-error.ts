import { APIConnectionError, APIError } from "openai";
import { isProblem, Problem, type ProblemCode, toFailure } from "../../problem.ts";

/**
 * Providers agree on neither statuses nor codes, and some give only prose. The first sign found wins.
 * Each is a phrase of the trade, so that a transcript quoted in an error is unlikely to match.
 */
const SIGNS: [ProblemCode, RegExp][] = [
  [
    "model_credit",
    /insufficient_quota|credit_balance|(spend|usage)_limit_exceeded|credit balance is too low/i,
  ],
  ["model_key", /invalid_api_key|API_KEY_INVALID|API key not valid|a valid API key/i],
  ["model_filter", /content_filter|content_policy|invalid_prompt|requires moderation|input was flagged/i],
  ["model_context", /context[_ ](length|size|window)|prompt is too long|input token count/i],
  ["model_unknown", /model_not_found|DeploymentNotFound|not a valid model|model not exist/i],
];

const STATUSES: Record<number, ProblemCode> = {
  401: "model_key",
  402: "model_credit",
  403: "model_key",
  408: "model_stall",
  413: "model_context",
  429: "model_rate_limit",
};

export const notAnApi = () =>
  new Problem(
    "model_unreachable",
    "That address does not answer as an OpenAI-compatible API. The owner can check it: most end in /v1.",
  );

/** A cut that a second try would only pay for again. */
export class OutOfTokens extends Problem {
  constructor() {
    super(
      "model_cut",
      "The model reached its token limit before the end of its answer. The owner can raise it.",
    );
  }
}

/** Everything that the provider said. It may quote a key or a transcript, so it is matched and never shown. */
export const wordsOf = (error: APIError): string => JSON.stringify(error.error) ?? error.message;

/** OpenRouter reports a failure inside a 200, with the status as its code. */
export const statusOf = (error: APIError): number | undefined =>
  error.status ?? (Number(error.code) || undefined);

/** The SDK passes on half a chunk as a `SyntaxError`, and a reset socket as fetch's `TypeError` with a cause. */
export const isBrokenBody = (error: unknown): boolean =>
  error instanceof SyntaxError || (error instanceof TypeError && error.cause !== undefined);

/** What a failed request means to the person who is waiting. */
export function toProblem(error: unknown): Problem {
  if (isProblem(error)) return error;
  if (error instanceof APIConnectionError) return new Problem("model_unreachable");
  if (isBrokenBody(error)) return new Problem("model_cut");
  if (!(error instanceof APIError)) {
    // A caller's own callback failed, as on a full disk. That is not to be blamed on the model.
    const { code, message } = toFailure(error);
    return new Problem(code, message);
  }

  const [words, status] = [wordsOf(error), statusOf(error)];
  const code = SIGNS.find(([, sign]) => sign.test(words))?.[0] ?? STATUSES[status ?? 0];
  if (code) return new Problem(code);
  if (status === 404 || status === 405)
    return /\bmodel\b/i.test(words) ? new Problem("model_unknown") : notAnApi();
  if (status === undefined || status >= 500) return new Problem("model_failed");
  return new Problem(
    "model_failed",
    `The model's server refused the request (status ${status}). The owner can check its options in Settings.`,
  );
}
