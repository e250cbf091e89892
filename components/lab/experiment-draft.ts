import type { LabChoices } from "@/app/(app)/lab/choices.ts";
import type { EngineName } from "@/lib/engines/registry.ts";
import type { PlanForm } from "@/lib/lab/experiments/plan-form.ts";

/** The two therapists that are not styles. A file name cannot hold a slash, so no style has these names. */
export const SCRIPT = "/script";
export const SESSION = "/session";

/** The experiment form as it is typed: its numbers are still text. */
export type Draft = ReturnType<typeof firstDraft>;

export function forEngine({ cases }: LabChoices, client: EngineName, preset = "hard") {
  const playable = cases.filter(({ engines, lang }) => engines.includes(client) && lang === "en");
  return {
    client,
    cases: playable.slice(0, 2).map(({ id }) => id),
    presets: ["easy", preset === "easy" ? "hard" : preset],
  };
}

export function firstDraft(
  choices: LabChoices,
  first: { engine: EngineName; preset?: string },
  session = "",
) {
  return {
    ...forEngine(choices, first.engine, first.preset),
    therapists: ["skilled", "advice-giver"],
    script: "",
    session,
    name: "",
    repeats: "2",
    turns: "10",
    tokenCap: "",
    concurrency: "",
    idss: true,
  };
}

export function planOfDraft({ script, session, ...draft }: Draft): PlanForm {
  const optional = (text: string) => (text === "" ? undefined : Number(text));
  return {
    ...draft,
    name: draft.name.trim() || undefined,
    therapists: draft.therapists.map((id) =>
      id === SCRIPT ? { script } : id === SESSION ? { session } : id,
    ),
    repeats: Number(draft.repeats),
    turns: Number(draft.turns),
    tokenCap: optional(draft.tokenCap),
    concurrency: optional(draft.concurrency),
  };
}
