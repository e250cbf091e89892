import { startPracticeAction } from "@/app/(app)/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { capitalised } from "@/components/ui/words.ts";
import { engineOf } from "@/lib/engines/registry.ts";
import type { Suggestion } from "@/lib/feedback/progress/suggestion.ts";
import { MAX_SCORE } from "@/lib/feedback/rubric/items.ts";

export function NextPractice({
  suggestion: { caseId, name, engine, preset, reason, skill },
}: {
  suggestion: Suggestion;
}) {
  const { title, defaultPreset } = engineOf(engine);
  return (
    <section
      aria-label="Suggested next practice"
      className="flex flex-wrap items-center justify-between gap-x-8 gap-y-4 rounded-2xl bg-accent-soft p-5 sm:p-6"
    >
      <div className="flex max-w-3xl flex-col gap-1">
        <h2 className="eyebrow text-accent">Suggested next practice</h2>
        <p className="font-serif text-2xl">
          {name} · {title} · {capitalised(preset ?? defaultPreset)}
        </p>
        <p>{reason}</p>
        {skill && (
          <p className="text-muted text-sm">
            Your lowest item lately is <strong className="font-medium text-ink">{skill.title}</strong>, at{" "}
            {skill.average.toFixed(1)} of {MAX_SCORE}. {skill.asks}
          </p>
        )}
      </div>
      <ActionButton action={startPracticeAction} input={{ caseId, engine, preset }}>
        Start with {name}
      </ActionButton>
    </section>
  );
}
