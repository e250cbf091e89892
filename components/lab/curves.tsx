"use client";

import { useRouter } from "next/navigation";
import { useOptimistic, useState, useTransition } from "react";
import { Choice } from "@/components/ui/choice.tsx";
import { CheckField } from "@/components/ui/field.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Group } from "@/lib/lab/experiments/results.ts";
import type { Metric } from "@/lib/lab/metrics/probe.ts";
import { CurveCard } from "./curve-card.tsx";
import type { Series } from "./series.ts";

interface CurvesProps {
  experimentId: string;
  curves: Metric[];
  groups: Pick<Group, "place" | "labels" | "curves">[];
  /** Real trainees' curves for each preset, when they have been asked for. */
  trainees?: Group["curves"][];
}

/** A chart for each therapist, with a line for each preset. */
export function Curves({ experimentId, curves, groups, trainees }: CurvesProps) {
  const router = useRouter();
  const [, start] = useTransition();
  const [overlaid, setOverlaid] = useOptimistic(trainees !== undefined);
  const [key, setKey] = useState<string>();
  const curve = curves.find((each) => each.key === key) ?? curves[0];
  if (!curve) return null;

  const seriesOf = ({ place, labels, curves }: CurvesProps["groups"][number]): Series[] => [
    { label: labels.preset, points: curves[curve.key] ?? [], selection: { ...place, curve: curve.key } },
    {
      label: `Trainees on ${labels.preset}`,
      points: trainees?.[place.preset]?.[curve.key] ?? [],
      selection: { preset: place.preset, only: "trainees", curve: curve.key },
    },
  ];
  const charts = groups
    .filter(({ place }) => place.preset === 0)
    .map(({ place, labels }) => ({
      title: `${labels.therapist} therapist`,
      series: groups
        .filter((group) => group.place.therapist === place.therapist)
        .flatMap(seriesOf)
        .filter(({ points }) => points.length > 0),
    }))
    .filter(({ series }) => series.length > 0);
  const highest = Math.max(
    1,
    ...charts.flatMap(({ series }) =>
      series.map(({ points }) => Math.max(...points.map((point) => point.high ?? point.value))),
    ),
  );

  function overlay(wanted: boolean) {
    start(() => {
      setOverlaid(wanted);
      router.replace(`/lab/experiments/${experimentId}${wanted ? "?trainees=1" : ""}`, { scroll: false });
    });
  }

  return (
    <Section
      title="Turn by turn"
      description="Bands are 95% intervals. Choose a point to open the sessions behind it."
    >
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <Choice
          legend="Show"
          options={curves.map(({ key, title }) => ({ value: key, label: title }))}
          value={curve.key}
          onChange={setKey}
        />
        <CheckField
          label="Lay my trainees' sessions over these"
          checked={overlaid}
          onChange={({ target }) => overlay(target.checked)}
        />
      </div>
      {trainees && (
        <Notice>
          {trainees.some((each) => each[curve.key]?.length)
            ? "Dashed lines are finished sessions in your classes that ran on the same values, with any client."
            : "No finished session in your classes has run on these values yet."}
        </Notice>
      )}
      <div className="grid items-start gap-4 lg:grid-cols-2">
        {charts.map((chart) => (
          <CurveCard
            key={chart.title}
            {...chart}
            experimentId={experimentId}
            curve={curve}
            highest={highest}
          />
        ))}
      </div>
    </Section>
  );
}
