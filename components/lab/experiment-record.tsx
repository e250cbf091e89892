import { Fragment, type ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { DownloadLink } from "@/components/ui/download-link.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import { Table } from "@/components/ui/table.tsx";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { settingFields } from "@/lib/engines/setting-fields.ts";
import { EXPORT_NAMES, type ExportName } from "@/lib/lab/experiments/export.ts";
import type { Plan } from "@/lib/lab/experiments/plan.ts";
import type { Experiment } from "@/lib/lab/experiments/store.ts";
import { presetLike } from "@/lib/lab/preset-choices.ts";
import { presetLabel } from "@/lib/lab/presets/preset.ts";
import { titleOf } from "@/lib/lab/therapists/therapist.ts";

const EXPORTS: Record<ExportName, string> = {
  "summary.csv": "Figures (CSV)",
  "sessions.csv": "Sessions (CSV)",
  "sessions.jsonl": "Transcripts (JSON Lines)",
  "record.json": "Record (JSON)",
};

export function ExperimentRecord({
  experiment,
  plan,
  viewer,
}: {
  experiment: Experiment;
  plan: Plan;
  viewer: Viewer;
}) {
  const { model, endpoint, judge, promptVersion, productVersion } = experiment.provenance;
  const facts: [string, ReactNode][] = [
    ["Started", <LocalTime key="time" value={experiment.createdAt} />],
    ["Clients", plan.cases.map((entry) => entry.case.name).join(", ")],
    ["Therapists", plan.therapists.map(titleOf).join(", ")],
    ["Model", `${model}, ${endpoint ? `at ${endpoint.host}` : "on this machine"}`],
    ["Critics", judge ? `${judge.model ?? "The model"} at ${judge.host}` : "The same model"],
    ["Prompt version", promptVersion],
    ["Practicum", productVersion],
  ];
  return (
    <Section
      title="The record"
      description="All that it takes to run this again, as it stood at the start."
      actions={EXPORT_NAMES.map((name) => (
        <DownloadLink key={name} size="small" href={`/lab/experiments/${experiment.id}/export/${name}`}>
          {EXPORTS[name]}
        </DownloadLink>
      ))}
    >
      <div className="grid items-start gap-4 lg:grid-cols-[2fr_1fr]">
        <Table label="Preset values">
          <thead>
            <tr>
              <th scope="col">Setting</th>
              {plan.presets.map(({ name }) => (
                <th key={name} scope="col">
                  {presetLabel(plan.client, name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {settingFields(plan.client).map(({ key, title }) => (
              <tr key={key}>
                <th scope="row">{title}</th>
                {plan.presets.map(({ name, settings }) => (
                  <td key={name}>{settings[key]}</td>
                ))}
              </tr>
            ))}
            <tr className="print:hidden">
              <th scope="row">Use it with a class</th>
              {plan.presets.map((preset) => {
                const same = presetLike(viewer, plan.client, preset);
                return (
                  <td key={preset.name}>
                    {same ? (
                      <ButtonLink
                        variant="secondary"
                        size="small"
                        aria-label={`Assign ${same.label}`}
                        href={{
                          pathname: "/assignments/new",
                          query: { engine: plan.client, preset: same.id },
                        }}
                      >
                        Assign
                      </ButtonLink>
                    ) : (
                      <span className="text-muted text-xs italic">
                        No preset of yours has these values now.
                      </span>
                    )}
                  </td>
                );
              })}
            </tr>
          </tbody>
        </Table>
        <Card>
          <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-6 gap-y-2 text-sm">
            {facts.map(([name, value]) => (
              <Fragment key={name}>
                <dt className="text-muted">{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
        </Card>
      </div>
    </Section>
  );
}
