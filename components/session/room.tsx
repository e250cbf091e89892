"use client";

import type { ReactNode } from "react";
import type { Mode } from "@/lib/sessions/store.ts";
import { Announcer } from "./announcer.tsx";
import { Composer } from "./composer.tsx";
import { Dialogue } from "./dialogue.tsx";
import { Ending } from "./ending.tsx";
import { FailedChecks } from "./failed-checks.tsx";
import { RoomHeader } from "./room-header.tsx";
import { PanelSheet, SidePanel } from "./room-panel.tsx";
import { useSession } from "./session-context.tsx";

export function Room({ mode, banner }: { mode: Mode; banner: ReactNode }) {
  const ending = useSession((state) => state.view.ending);
  return (
    <div className="flex h-dvh flex-col">
      <RoomHeader mode={mode} />
      <div className="flex min-h-0 flex-1">
        <main className="flex min-w-0 flex-1 flex-col">
          {banner}
          <PanelSheet />
          <Dialogue />
          <div className="mx-auto flex w-full max-w-3xl flex-col gap-2 px-4 pt-2 pb-4 sm:px-6">
            <FailedChecks />
            {ending ? <Ending ending={ending} /> : <Composer />}
          </div>
          <Announcer />
        </main>
        <SidePanel />
      </div>
    </div>
  );
}
