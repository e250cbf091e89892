import { TrendingDown, TrendingUp } from "lucide-react";
import { Badge } from "@/components/ui/badge.tsx";

export const MOMENTS = {
  gain: { title: "Key gain", tone: "accent", Icon: TrendingUp },
  loss: { title: "Key setback", tone: "danger", Icon: TrendingDown },
} as const;

export function MomentBadge({ kind }: { kind: keyof typeof MOMENTS }) {
  const { title, tone, Icon } = MOMENTS[kind];
  return (
    <Badge tone={tone}>
      <Icon /> {title}
    </Badge>
  );
}
