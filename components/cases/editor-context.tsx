"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { type StoreApi, useStore } from "zustand";
import { createEditorStore, type EditorSeed, type EditorState, isUnsaved } from "./editor-store.ts";

const PAUSE_MS = 600;
const POLL_MS = 1000;
const RETRY_MS = 5000;

const EditorContext = createContext<StoreApi<EditorState> | undefined>(undefined);

export function useEditor(): EditorState {
  const store = use(EditorContext);
  if (!store) throw new RangeError("useEditor needs an EditorProvider");
  return useStore(store);
}

/** How long until the server should be asked, if at all. */
function syncDelay(state: EditorState): number | undefined {
  const writing = state.view.writing?.state === "running";
  if (!isUnsaved(state) && !writing) return undefined;
  if (state.failure) return RETRY_MS;
  return isUnsaved(state) ? PAUSE_MS : POLL_MS;
}

/** Saves after a pause in typing and on leaving, follows the generator, and catches up on coming back. */
function keepInSync(store: StoreApi<EditorState>): () => void {
  const listening = new AbortController();
  const sync = () => void store.getState().sync();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = store.subscribe((state) => {
    clearTimeout(timer);
    const delay = syncDelay(state);
    if (delay) timer = setTimeout(sync, delay);
  });
  const warn = (event: Event) => isUnsaved(store.getState()) && event.preventDefault();
  window.addEventListener("beforeunload", warn, { signal: listening.signal });
  window.addEventListener("focus", sync, { signal: listening.signal });
  // The Back button shows the page as it was first sent.
  sync();
  return () => {
    unsubscribe();
    listening.abort();
    clearTimeout(timer);
    if (isUnsaved(store.getState())) sync();
  };
}

export function EditorProvider({ seed, children }: { seed: EditorSeed; children: ReactNode }) {
  const [store] = useState(() => createEditorStore(seed));
  useEffect(() => keepInSync(store), [store]);
  return <EditorContext value={store}>{children}</EditorContext>;
}
