import type { ReactNode } from "react";
import { loadPage } from "@/app/guard.ts";
import { ButtonLink } from "@/components/ui/button.tsx";
import { modelStatus } from "@/lib/model/current.ts";
import { AwaitingOwner } from "./awaiting-owner.tsx";
import { StatusCard } from "./status-card.tsx";

/** What a page shows while no model is ready, or an outdated one is in use. `meanwhile` is something to do during the wait. */
export async function ModelSetup({ meanwhile }: { meanwhile?: ReactNode }) {
  const owner = await loadPage((viewer) => viewer.role === "owner");
  const status = modelStatus();
  if (!owner) return !status.ready && <AwaitingOwner meanwhile={meanwhile} />;
  return (
    <StatusCard
      status={status}
      meanwhile={meanwhile}
      otherWays={
        <ButtonLink href="/settings/model" variant="secondary">
          Use a key, a server or a file
        </ButtonLink>
      }
    />
  );
}
