import OpenAI, { APIError } from "openai";
import type { Endpoint } from "./endpoint.ts";

/** The SDK, held to one endpoint's settings: left alone, it would fill the gaps from the environment. */
export class Client extends OpenAI {
  constructor({ baseUrl, apiKey }: Endpoint) {
    super({
      baseURL: baseUrl,
      // The SDK insists on a key even when the header is then left out.
      apiKey: apiKey ?? "none",
      adminAPIKey: null,
      organization: null,
      project: null,
      maxRetries: 0,
      // It would log any chunk that it cannot parse, and with it the transcript.
      logLevel: "off",
    });
    // Set afterwards, because the constructor mixes in OPENAI_CUSTOM_HEADERS.
    this._options.defaultHeaders = apiKey ? {} : { Authorization: null };
  }

  protected override makeStatusError(
    status: number,
    body: unknown,
    message: string | undefined,
    headers: Headers,
  ): APIError {
    return APIError.generate(status, { error: errorIn(body) }, message, headers);
  }
}

/** The SDK keeps only `body.error`, but Gemini wraps that in an array and vLLM may leave out the key. */
export function errorIn(body: unknown): unknown {
  const [first] = [body].flat();
  return first instanceof Object && "error" in first ? first.error : first;
}
