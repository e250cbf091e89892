import { randomUUID } from "node:crypto";
import type { Exchange } from "../engines/engine.ts";
import { type Failure, Problem } from "../problem.ts";
import type { Conversation } from "./conversation.ts";
import type { SessionEvent } from "./events.ts";

/**
 * One turn, for callers that simply wait: resolves as soon as the client has answered, while the critics
 * go on. After a failure the same line, or another, can be said again.
 */
export function takeTurn(
  conversation: Conversation,
  line: string,
  onText: (piece: string) => void = () => {},
): Promise<Exchange> {
  return new Promise((resolve, reject) => {
    conversation.say(randomUUID(), line);
    const leave = () => conversation.off("text", onText).off("logged", onLogged).off("fault", onFault);
    const onFault = ({ code, message }: Failure) => {
      leave();
      reject(new Problem(code, message));
    };
    const onLogged = (event: SessionEvent) => {
      if (event.type === "reply-failed") return onFault(event.failure);
      const exchange = conversation.log.exchanges.at(-1);
      if (event.type !== "reply" || !exchange) return;
      leave();
      resolve(exchange);
    };
    conversation.on("text", onText).on("logged", onLogged).on("fault", onFault);
  });
}
