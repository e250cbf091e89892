import type { Failure } from "./problem.ts";

/** What every server action returns. Next.js hides a thrown error's message, so failures travel as data. */
export type Result<Value = void> = { ok: true; value: Value } | { ok: false; failure: Failure };

export const OFFLINE: Failure = {
  code: "offline",
  message: "The server cannot be reached. Check your connection and try again.",
};

/** For the browser: a call that never reached the server, or broke off, is a failure like any other. */
export function orOffline<Value>(call: Promise<Result<Value>>): Promise<Result<Value>> {
  return call.catch(() => ({ ok: false, failure: OFFLINE }));
}
