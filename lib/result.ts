import type { Failure } from "./problem.ts";

/** What every server action returns. Next.js hides a thrown error's message, so failures travel as data. */
export type Result<Value = void> = { ok: true; value: Value } | { ok: false; failure: Failure };

export const OFFLINE: Failure = {
  code: "offline",
  message: "The server cannot be reached. Check your connection and try again.",
};

/** The server answers with this message, as plain text, before any action sees the request. */
export const TOO_LARGE: Failure = {
  code: "invalid_input",
  message: "That is too large to send: the limit is 6 MB.",
};

/** For the browser: a call that never reached the server, or broke off, is a failure like any other. */
export function orOffline<Value>(call: Promise<Result<Value>>): Promise<Result<Value>> {
  return call.catch((error) => ({
    ok: false,
    failure: error?.message === TOO_LARGE.message ? TOO_LARGE : OFFLINE,
  }));
}
