import { loadPage } from "@/app/guard.ts";
import { ButtonLink } from "@/components/ui/button.tsx";
import { modelStatus } from "@/lib/model/current.ts";
import { AwaitingOwner } from "./awaiting-owner.tsx";
import { StatusCard } from "./status-card.tsx";

/** What the start screen shows while no model is ready. */
export async function ModelSetup() {
  const owner = await loadPage((viewer) => viewer.role === "owner");
  if (!owner) return <AwaitingOwner />;
  return (
    <StatusCard
      status={await modelStatus()}
      otherWays={
        <ButtonLink href="/settings/model" prefetch={false} variant="secondary">
          Use a key, a server or a file
        </ButtonLink>
      }
    />
  );
}
