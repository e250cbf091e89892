"use client";

import { type ReactNode, useState } from "react";
import { Notice } from "@/components/ui/notice.tsx";
import type { Hint } from "@/lib/feedback/hints.ts";
import type { Mode } from "@/lib/sessions/store.ts";
import { Announcer } from "./announcer.tsx";
import { Composer } from "./composer.tsx";
import { Dialogue } from "./dialogue.tsx";
import { Ending } from "./ending.tsx";
import { FailedChecks } from "./failed-checks.tsx";
import { HelpLink, HelpNotice } from "./help-notice.tsx";
import { HintBar } from "./hint-bar.tsx";
import { RoomHeader } from "./room-header.tsx";
import { PanelSheet, SidePanel } from "./room-panel.tsx";
import { useSession } from "./session-context.tsx";

interface RoomProps {
  mode: Mode;
  banner: ReactNode;
  /** The latest hint that was given. */
  hint?: Hint;
  /** For a branch: the turn that is tried again. */
  branchTurn: number | null;
  formulationOpen: boolean;
}

export function Room({ banner, hint, ...session }: RoomProps) {
  const ending = useSession((state) => state.view.ending);
  const caution = useSession((state) => state.view.caution);
  const [wasRunning] = useState(!ending);
  return (
    <div className="flex h-dvh flex-col print:block print:h-auto">
      <RoomHeader {...session} />
      <div className="flex min-h-0 flex-1">
        <main className="flex min-w-0 flex-1 flex-col">
          {banner}
          <PanelSheet />
          <Dialogue />
          <div className="mx-auto flex w-full max-w-3xl flex-col gap-2 px-4 py-2 sm:px-6 print:hidden">
            <HelpNotice />
            {caution && <Notice tone="caution">{caution}</Notice>}
            <FailedChecks />
            {!ending && session.mode === "coached" && <HintBar given={hint} />}
            {ending ? (
              <Ending ending={ending} branch={session.branchTurn !== null} fresh={wasRunning} />
            ) : (
              <Composer />
            )}
            <HelpLink />
          </div>
          <Announcer />
        </main>
        <SidePanel />
      </div>
    </div>
  );
}
