import { clsx } from "clsx";
import type { Effect } from "@/lib/engines/insight.ts";

/** What a line did to the client, in the engine's words. */
export function EffectSummary({ effect }: { effect?: Effect }) {
  if (!effect?.summary) return null;
  const { shift, summary } = effect;
  return (
    <p className={clsx("text-sm", shift > 0 ? "text-accent" : shift < 0 ? "text-danger" : "text-muted")}>
      {summary}
    </p>
  );
}

export function EffectNotes({ effect, className }: { effect?: Effect; className?: string }) {
  return effect?.notes.map(({ title, text }) => (
    <p key={title} className={clsx("text-muted text-sm", className)}>
      {title}: <span className="font-serif text-base italic">{text}</span>
    </p>
  ));
}
