"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import {
  chooseEmbeddedAction,
  modelStatusAction,
  prepareModelAction,
} from "@/app/(app)/settings/model/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { usePoll } from "@/components/ui/use-poll.ts";
import type { ModelStatus } from "@/lib/model/status.ts";
import { entryFacts } from "./entry-facts.ts";
import { PreparationReport } from "./preparation-report.tsx";

interface StatusCardProps {
  status: ModelStatus;
  /** The endpoint's, when one answers. */
  address?: string;
  otherWays?: ReactNode;
  meanwhile?: ReactNode;
}

/** The owner's view of the model: which one answers, or what it takes to get one. */
export function StatusCard({ status: loaded, address, otherWays, meanwhile }: StatusCardProps) {
  const status = useLiveStatus(loaded);
  const { ready, needs, proposal, preparation, failure, outdated } = status;
  const running = preparation?.running;
  const upgrade = running ? undefined : outdated?.upgrade;
  return (
    <Card role="region" aria-label="Model" className="flex flex-col gap-4 wrap-anywhere sm:p-6">
      {(ready || !running) && (
        <div className="flex flex-col gap-1">
          <p className="eyebrow">{ready ? "In use" : "Before the first session"}</p>
          <h2 className="font-serif text-2xl">
            {ready ? status.name : "Set up the model that plays the clients"}
          </h2>
          {!failure && <p className="max-w-2xl text-muted">{describe(status, address)}</p>}
          {proposal && <p className="mt-1 font-medium text-sm">{entryFacts(proposal)}</p>}
        </div>
      )}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      {outdated && (
        <Notice tone="caution">
          {status.name} is too weak to practise with. {outdated.shortfall}
        </Notice>
      )}
      {upgrade && (
        <p className="text-sm">
          {upgrade.name} takes over once it is downloaded. {entryFacts(upgrade)}
        </p>
      )}
      {preparation && <PreparationReport preparation={preparation} />}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {needs && !running && (
          <ActionButton action={prepareModelAction} input={undefined}>
            {needs === "download" ? "Download" : "Convert"} {proposal?.name ?? "the model"}
          </ActionButton>
        )}
        {upgrade && (
          <ActionButton action={chooseEmbeddedAction} input={{ source: upgrade.source }}>
            Upgrade to {upgrade.name}
          </ActionButton>
        )}
        {running ? meanwhile : otherWays}
      </div>
    </Card>
  );
}

function describe({ ready, name }: ModelStatus, address?: string): string {
  if (address) return `What trainees write, and the cases they practise on, are sent to ${address}.`;
  const privacy = "runs on this server, so practice costs nothing and no transcript leaves it.";
  return ready ? `It ${privacy}` : `${name} ${privacy}`;
}

/** The status that the page was loaded with, followed while a download runs. Its end refreshes the page. */
function useLiveStatus(loaded: ModelStatus): ModelStatus {
  const router = useRouter();
  const [polled, setPolled] = useState<{ since: ModelStatus; status: ModelStatus }>();
  const status = polled?.since === loaded ? polled.status : loaded;
  usePoll(modelStatusAction, status.preparation?.running ? 700 : undefined, (next) => {
    setPolled({ since: loaded, status: next });
    if (!next.preparation?.running) router.refresh();
  });
  return status;
}
