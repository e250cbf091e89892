import { loadPage } from "@/app/guard.ts";
import { EnvironmentChoice } from "@/components/model/environment-choice.tsx";
import { JudgeChooser } from "@/components/model/judge-chooser.tsx";
import { ModelCheck } from "@/components/model/model-check.tsx";
import { ModelChooser } from "@/components/model/model-chooser.tsx";
import { StatusCard } from "@/components/model/status-card.tsx";
import { requireOwner } from "@/lib/classroom/permissions.ts";
import { modelCheck } from "@/lib/lab/eval/model-check.ts";
import { modelSettings } from "@/lib/model/settings.ts";

export const metadata = { title: "Model" };

export default async function ModelSettingsPage() {
  const { status, choice, variables, offers, judge } = await loadPage((viewer) => {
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
      <JudgeChooser judge={judge} />
      {status.ready && <ModelCheck latest={modelCheck()} />}
    </>
  );
}
