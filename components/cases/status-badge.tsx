import { Badge } from "@/components/ui/badge.tsx";
import type { Tone } from "@/components/ui/tone.ts";
import type { Status } from "@/lib/cases/record.ts";

const LOOKS: Record<Status, { label: string; tone: Tone }> = {
  "built-in": { label: "Built in", tone: "neutral" },
  draft: { label: "Draft", tone: "caution" },
  published: { label: "Published", tone: "accent" },
  changed: { label: "Unpublished changes", tone: "caution" },
  archived: { label: "Archived", tone: "neutral" },
};

export function StatusBadge({ status }: { status: Status }) {
  return <Badge tone={LOOKS[status].tone}>{LOOKS[status].label}</Badge>;
}
