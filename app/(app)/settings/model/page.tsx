import { loadPage } from "@/app/guard.ts";
import { EnvironmentChoice } from "@/components/model/environment-choice.tsx";
import { ModelChooser } from "@/components/model/model-chooser.tsx";
import { StatusCard } from "@/components/model/status-card.tsx";
import { requireOwner } from "@/lib/classroom/permissions.ts";
import { modelSettings } from "@/lib/model/settings.ts";

export const metadata = { title: "Model" };

export default async function ModelSettingsPage() {
  const { status, choice, variables, offers } = await loadPage((viewer) => {
    requireOwner(viewer);
    return modelSettings();
  });
  const endpoint = choice?.adapter === "endpoint" ? choice.endpoint : undefined;
  return (
    <>
      <StatusCard status={status} address={endpoint?.baseUrl} />
      {variables.length > 0 ? (
        <EnvironmentChoice variables={variables} testable={endpoint !== undefined} />
      ) : (
        <ModelChooser offers={offers} endpoint={endpoint} />
      )}
    </>
  );
}
