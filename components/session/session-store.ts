import { createStore } from "zustand";
import {
  finishAction,
  followAction,
  retryCheckAction,
  sendLineAction,
  stopAction,
  typingAction,
} from "@/app/(room)/sessions/[id]/actions.ts";
import type { Failure } from "@/lib/problem.ts";
import { OFFLINE, orOffline, type Result } from "@/lib/result.ts";
import type { Update } from "@/lib/sessions/follow.ts";
import { faultInLine } from "@/lib/sessions/line.ts";
import type { Brief, SessionView } from "@/lib/sessions/view.ts";
import { type Draft, newDraft, saveDraft, savedDraft } from "./draft.ts";

export interface SessionSeed {
  sessionId: string;
  brief: Brief;
  view: SessionView;
  /** Words that wait in the message box. */
  opening?: string;
  /** Whether the model can read a line while it is being typed. */
  readsAhead: boolean;
  /** Whether the tour of the panel is open. */
  touring: boolean;
}

export interface SessionState extends SessionSeed {
  draft: Draft;
  /** The id of a line that is on its way to the server. */
  sending?: string;
  /** How many calls the model has to serve first. */
  ahead: number;
  failure?: Failure;
  /** The turn whose state the panel shows, when that is not the latest. */
  selected?: number;

  /** Starts to keep up with the server, and returns the way to stop. */
  connect(): () => void;
  type(text: string): void;
  send(): void;
  retry(): void;
  stop(): void;
  finish(): void;
  retryCheck(check: { turn: number; critic: string }): void;
  select(turn: number): void;
  setTouring(touring: boolean): void;
}

const RECONNECT_MS = 1500;
const TYPING_MS = 700;

export const isAnswering = ({ view }: Pick<SessionState, "view">) =>
  view.open !== undefined && !view.open.failure;

/** One store for each mounted session screen. The server holds the truth; this holds its latest view. */
export function createSessionStore(seed: SessionSeed) {
  const { sessionId } = seed;
  return createStore<SessionState>()((set, get) => {
    /** Only the newest stream is listened to, since each starts with the whole state. */
    let listening = 0;
    let typing: ReturnType<typeof setTimeout> | undefined;

    function apply(update: Update): void {
      const { view, draft, sending } = get();
      if (update.type === "queue") set({ ahead: update.ahead });
      else if (update.type === "fault") set({ failure: update.failure, view: { ...view, working: false } });
      else if (update.type === "text") {
        set({
          view: { ...view, open: view.open && { ...view.open, partial: view.open.partial + update.text } },
        });
      } else {
        const { open, turns: fresh } = update.view;
        const turns = fresh.length > 0 ? [...view.turns.slice(0, update.from), ...fresh] : view.turns;
        const said = (id?: string) =>
          id !== undefined && (open?.id === id || turns.some((turn) => turn.id === id));
        set({ view: { ...update.view, turns }, ahead: 0, sending: said(sending) ? undefined : sending });
        if (get().failure?.code === "offline" && !sending) set({ failure: undefined });
        if (said(draft.id)) setDraft(newDraft(""));
      }
    }

    async function listen(stream: ReadableStream<Update>): Promise<void> {
      const mine = ++listening;
      const reader = stream.getReader();
      try {
        for (let next = await reader.read(); !next.done && mine === listening; next = await reader.read()) {
          apply(next.value);
        }
        if (mine === listening && get().view.working) void catchUp();
      } catch {
        if (mine === listening) lost(OFFLINE);
      }
    }

    function lost(failure: Failure): void {
      set({ failure, sending: undefined });
      const mine = listening;
      if (failure.code === "offline") setTimeout(() => mine === listening && catchUp(), RECONNECT_MS);
    }

    async function catchUp(): Promise<void> {
      const result = await orOffline(followAction({ sessionId, knownTurns: get().view.turns.length }));
      if (result.ok) void listen(result.value);
      else lost(result.failure);
    }

    async function say(line: Draft): Promise<void> {
      const { view, sending } = get();
      if (sending || isAnswering(get())) return;
      const fault = faultInLine(line.text);
      if (fault) return set({ failure: { code: "invalid_input", message: fault, field: "message" } });
      set({ sending: line.id, failure: undefined });
      const knownTurns = view.turns.length;
      const result = await orOffline(
        sendLineAction({ sessionId, knownTurns, ...line, turn: knownTurns + 1, replaces: view.open?.id }),
      );
      if (result.ok) return void listen(result.value);
      set({ failure: result.failure, sending: undefined });
      await catchUp();
    }

    async function perform(call: Promise<Result>): Promise<void> {
      const result = await orOffline(call);
      set({ failure: result.ok ? undefined : result.failure });
      await catchUp();
    }

    function shareDraft(): void {
      typing = undefined;
      const { draft, sending } = get();
      if (!sending && !faultInLine(draft.text)) void orOffline(typingAction({ sessionId, text: draft.text }));
    }

    function setDraft(draft: Draft): void {
      set({ draft });
      saveDraft(sessionId, draft);
    }

    return {
      ...seed,
      draft: newDraft(seed.opening ?? ""),
      ahead: 0,
      connect() {
        set({ draft: savedDraft(sessionId) ?? get().draft });
        void catchUp();
        // Another tab may have moved the session on.
        window.addEventListener("focus", catchUp);
        return () => {
          listening += 1;
          clearTimeout(typing);
          window.removeEventListener("focus", catchUp);
        };
      },
      type(text) {
        setDraft(newDraft(text));
        if (seed.readsAhead) typing ??= setTimeout(shareDraft, TYPING_MS);
        if (get().failure?.field === "message") set({ failure: undefined });
      },
      send: () => say(get().draft),
      retry: () => say(newDraft(get().view.open?.text ?? "")),
      stop: () => perform(stopAction({ sessionId })),
      finish: () => perform(finishAction({ sessionId })),
      retryCheck: ({ turn, critic }) => perform(retryCheckAction({ sessionId, turn, critic })),
      select: (turn) => set({ selected: turn }),
      setTouring: (touring) => set({ touring }),
    };
  });
}
