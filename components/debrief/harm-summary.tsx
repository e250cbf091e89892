import { Notice } from "@/components/ui/notice.tsx";
import { counted } from "@/components/ui/words.ts";
import { HARMS } from "@/lib/engines/reading/levels.ts";
import { useDebrief } from "./debrief-context.ts";
import { TurnLink } from "./turn-link.tsx";

/** Above every part of the debrief, so that nobody has to find harm by reading through the replay. */
export function HarmSummary() {
  const { harms, turns } = useDebrief();
  if (harms.length === 0) return null;
  return (
    <Notice tone="danger">
      <strong className="font-semibold">The model flagged {counted(harms.length, "line")} as harmful.</strong>
      {harms.map(({ turn, harm }) => (
        <span key={turn} className="flex flex-wrap items-baseline gap-x-3">
          {HARMS[harm].title}
          {turn > turns.length ? ", in the last line, which got no reply" : <TurnLink turn={turn} />}
        </span>
      ))}
    </Notice>
  );
}
