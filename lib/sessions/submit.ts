import { z } from "zod";
import { Problem } from "../problem.ts";
import type { Conversation } from "./conversation.ts";
import { MAX_LINE_LENGTH } from "./line.ts";
import { nextTurn } from "./log.ts";

export const submissionSchema = z.object({
  /** Made by the browser, so that sending a line twice says it once. */
  id: z.string().min(8).max(64),
  text: z.string().trim().max(MAX_LINE_LENGTH),
  /** The turn that the sender believes comes next. */
  turn: z.int().min(1),
  /** The failed line that this one retries or rewords. */
  replaces: z.string().max(64).optional(),
});

export type Submission = z.infer<typeof submissionSchema>;

export function isSaid({ log }: Conversation, id: string): boolean {
  return log.open?.id === id || log.exchanges.some((exchange) => exchange.id === id);
}

/** Says a line from a browser, unless it has been said, or was written to a session that has since moved on. */
export function submit(conversation: Conversation, { id, text, turn, replaces }: Submission): void {
  if (isSaid(conversation, id)) {
    conversation.resume();
    return;
  }
  const { log } = conversation;
  if (!log.ending && (turn !== nextTurn(log) || replaces !== log.open?.id)) {
    throw new Problem("conflict", "This session moved on in another tab. Read what is new, then send again.");
  }
  conversation.say(id, text);
}
