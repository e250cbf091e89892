import { z } from "zod";
import { reportStorageFault, storageCodeOf } from "./storage-fault.ts";

/** Everything that can go wrong, each with words that a trainee can act on. */
const MESSAGES = {
  invalid_input: "That input is not valid.",
  signed_out: "You are signed out. Sign in to go on.",
  forbidden: "You are not allowed to do that.",
  not_found: "That does not exist, or it is not yours to see.",
  conflict: "That was changed somewhere else. Reload to see the latest.",
  rate_limited: "Too many requests. Wait a minute and try again.",
  over_budget: "You have used today's allowance of model time. It renews tomorrow.",
  storage:
    "Practicum could not write to its data folder. The disk may be full or read-only. What was saved before is safe.",
  offline: "The server cannot be reached. Check your connection and try again.",
  internal: "Something went wrong inside Practicum. Try again.",
  stopped: "You stopped this reply.",
  model_key: "The model's provider did not accept the key. The owner can correct it in Settings.",
  model_credit: "The account at the model's provider has no credit left. The owner needs to top it up.",
  model_rate_limit: "The model's provider is limiting requests. Wait a moment, then try again.",
  model_filter: "The provider's content filter blocked this exchange. Try other words, or another model.",
  model_refusal: "The model declined to answer. Try again, or try other words.",
  model_stall: "The model stopped responding. Try again.",
  model_cut: "The model's answer was cut off before its end. Try again.",
  model_empty: "The model answered with nothing. Try again.",
  model_invalid: "The model's answer was not in the form that Practicum asked for. Try again.",
  model_context: "This conversation no longer fits in the model's context. Finish it, or use a larger model.",
  model_unreachable:
    "The model's server cannot be reached. Check that it is running and its address is right.",
  model_unknown: "The provider has no model of that name. The owner can pick another in Settings.",
  model_not_ready: "The model is not on this machine yet. The owner can download it in Settings.",
  model_download: "The model could not be downloaded.",
  model_failed: "The model's server reported an error. Try again.",
} as const;

export type ProblemCode = keyof typeof MESSAGES;

/** A problem as plain data: what is stored in a log and sent to a browser. */
export interface Failure {
  code: ProblemCode;
  message: string;
  /** The path of the input at fault, such as `main_ccd.core_beliefs[0]`. */
  field?: string;
}

const MAX_MESSAGE_LENGTH = 2000;

/** An expected failure. Its message is safe to show and to log, so it never holds a transcript or a key. */
export class Problem extends Error {
  override readonly name = "Problem";

  constructor(
    readonly code: ProblemCode,
    message: string = MESSAGES[code],
    readonly field?: string,
  ) {
    // It may quote its input, which must neither flood a screen nor steer a terminal.
    super(message.slice(0, MAX_MESSAGE_LENGTH).replace(/[^\P{Cc}\n\t]/gu, ""));
  }
}

/** Next.js evaluates a module several times, so `instanceof Problem` would miss the other copies. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === "Problem";
}

const BUSY = "Another program is holding Practicum's database. Try again in a moment.";

/** Any error as a `Failure`. An unexpected one is logged by place alone: its message may quote a transcript. */
export function toFailure(error: unknown): Failure {
  if (isProblem(error)) {
    return { code: error.code, message: error.message, ...(error.field && { field: error.field }) };
  }
  if (!(error instanceof Error)) return { code: "internal", message: MESSAGES.internal };
  const cause = storageCodeOf(error);
  if (cause) {
    reportStorageFault(cause);
    return { code: "storage", message: cause.startsWith("SQLITE_BUSY") ? BUSY : MESSAGES.storage };
  }
  const frames = error.stack?.split(error.message).at(-1) ?? "";
  console.error(`Unexpected ${error.name}${frames}`);
  return { code: "internal", message: MESSAGES.internal };
}

/** Parses input, or throws a problem that names the first field at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = z.core.toDotPath(issue?.path ?? []);
  throw new Problem("invalid_input", [field, issue?.message].filter(Boolean).join(": "), field || undefined);
}
