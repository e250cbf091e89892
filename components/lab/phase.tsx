import { Badge } from "@/components/ui/badge.tsx";
import type { Tone } from "@/components/ui/tone.ts";
import type { Phase } from "@/lib/lab/experiments/control.ts";

const PHASES: Record<Phase, { label: string; tone: Tone }> = {
  running: { label: "Running", tone: "accent" },
  stopping: { label: "Stopping", tone: "caution" },
  cancelled: { label: "Cancelled", tone: "caution" },
  interrupted: { label: "Interrupted", tone: "caution" },
  halted: { label: "Halted", tone: "danger" },
  done: { label: "Finished", tone: "neutral" },
};

export const isActive = (phase: Phase): boolean => phase === "running" || phase === "stopping";

export function PhaseBadge({ phase }: { phase: Phase }) {
  return <Badge tone={PHASES[phase].tone}>{PHASES[phase].label}</Badge>;
}
