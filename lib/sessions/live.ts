import { currentModel } from "../model/current.ts";
import { shared } from "../shared.ts";
import { Conversation } from "./conversation.ts";
import { appendEvent, readEvents, readSetup, type Session } from "./store.ts";

const running = () => shared("conversations", () => new Map<string, Conversation>());

/**
 * The one conversation of a stored session. It is kept only while it works, detached from any request, so
 * use it at once and ask again after an `await`.
 */
export function conversationOf(session: Session): Conversation {
  const live = running();
  const known = live.get(session.id);
  if (known) return known;

  const conversation = new Conversation({
    setup: readSetup(session),
    events: readEvents(session.id),
    model: currentModel,
    store: (event, log) => appendEvent(session.id, event, log),
    background: session.origin === "lab",
  });
  const release = () => {
    if (!conversation.busy && live.get(session.id) === conversation) live.delete(session.id);
  };
  live.set(session.id, conversation.on("idle", release));
  queueMicrotask(release);
  return conversation;
}
