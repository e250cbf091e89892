"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { type StoreApi, useStore } from "zustand";
import { createSessionStore, type SessionSeed, type SessionState } from "./session-store.ts";

const SessionContext = createContext<StoreApi<SessionState> | undefined>(undefined);

export function SessionProvider({ seed, children }: { seed: SessionSeed; children: ReactNode }) {
  const [store] = useState(() => createSessionStore(seed));
  useEffect(() => store.getState().connect(), [store]);
  return <SessionContext value={store}>{children}</SessionContext>;
}

export function useSession<Value>(select: (state: SessionState) => Value): Value {
  const store = use(SessionContext);
  if (!store) throw new Error("useSession needs a SessionProvider around it");
  return useStore(store, select);
}
