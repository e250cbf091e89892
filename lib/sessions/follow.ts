import type { Failure } from "../problem.ts";
import type { Conversation } from "./conversation.ts";
import type { SessionEvent } from "./events.ts";
import { type SessionView, type Sight, viewOf } from "./view.ts";

export type Update =
  /** `view.turns` leaves out the first `from` turns, which never change. */
  | { type: "view"; from: number; view: SessionView }
  | { type: "text"; text: string }
  | { type: "queue"; ahead: number }
  | { type: "fault"; failure: Failure };

/** A reply's first word goes at once, and the rest in batches: each write costs server and browser alike. */
const BATCH_MS = 100;

const UNSEEN_IN_EXAMS: SessionEvent["type"][] = ["rating", "reason"];

/**
 * The session as it is, then each change until the work in hand is done. Closing the stream does not stop
 * that work. It also ends at the next line, since a browser has only six connections to a server.
 */
export function follow(conversation: Conversation, sight: Sight, knownTurns: number): ReadableStream<Update> {
  let leave = () => {};
  return new ReadableStream<Update>({
    start(stream) {
      let from = knownTurns;
      let unsent = "";
      let pause: NodeJS.Timeout | undefined;
      const sendText = () => {
        if (unsent) stream.enqueue({ type: "text", text: unsent });
        pause = unsent ? setTimeout(sendText, BATCH_MS) : undefined;
        unsent = "";
      };
      const onText = (text: string) => {
        unsent += text;
        if (!pause) sendText();
      };
      const onQueue = (ahead: number) => stream.enqueue({ type: "queue", ahead });
      const sendView = () => {
        // The view holds the reply so far.
        unsent = "";
        const view = viewOf(conversation.log, sight, conversation.draft);
        from = Math.min(from, view.turns.length);
        stream.enqueue({ type: "view", from, view: { ...view, turns: view.turns.slice(from) } });
        from = view.turns.length;
        if (conversation.ahead > 0) onQueue(conversation.ahead);
      };
      const onFault = (failure: Failure) => stream.enqueue({ type: "fault", failure });
      const onLogged = (event: SessionEvent) => {
        if (sight !== "dialogue" || !UNSEEN_IN_EXAMS.includes(event.type)) sendView();
        if (event.type === "line") close();
      };
      const close = () => {
        leave();
        stream.close();
      };
      leave = () => {
        clearTimeout(pause);
        conversation.off("text", onText).off("queue", onQueue).off("fault", onFault);
        conversation.off("logged", onLogged).off("idle", close);
      };

      sendView();
      if (!conversation.busy) return stream.close();
      conversation.on("text", onText).on("queue", onQueue).on("fault", onFault);
      conversation.on("logged", onLogged).on("idle", close);
    },
    cancel: () => leave(),
  });
}
