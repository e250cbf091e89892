import { Badge } from "@/components/ui/badge.tsx";
import { signed } from "@/components/ui/words.ts";

export function ChangeBadge({ change }: { change: number }) {
  return (
    <Badge tone={change < 0 ? "danger" : change > 0 ? "accent" : "neutral"}>
      {change === 0 ? "No change" : signed(change)} on this turn
    </Badge>
  );
}
