import { currentRoles } from "../model/current.ts";
import { shared } from "../shared.ts";
import { Conversation } from "./conversation.ts";
import { type Log, owesWork } from "./log.ts";
import { appendEvent, readEvents, readSetup, type Session } from "./store.ts";

const running = () => shared("conversations", () => new Map<string, Conversation>());
const listeners = () => shared("session-over", () => new Set<(sessionId: string) => void>());

const isOver = (log: Log) => log.ending !== undefined && !owesWork(log);

/** Calls back when a trainee's session has ended and its last ratings are in. */
export function onSessionOver(listener: (sessionId: string) => void): void {
  listeners().add(listener);
}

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
    roles: currentRoles,
    store: (event, log) => appendEvent(session, event, log),
    background: session.origin === "lab",
  });
  let over = isOver(conversation.log);
  conversation.on("logged", () => {
    const wasOver = over;
    over = isOver(conversation.log);
    if (over && !wasOver && session.origin === "practice")
      for (const listener of listeners()) listener(session.id);
  });
  const release = () => {
    if (!conversation.busy && live.get(session.id) === conversation) live.delete(session.id);
  };
  live.set(session.id, conversation.on("idle", release));
  queueMicrotask(release);
  return conversation;
}
