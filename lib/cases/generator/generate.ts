import { LANGUAGE_NAMES } from "../../language.ts";
import type { Call } from "../../model/model.ts";
import type { Speaker } from "../../model/roles.ts";
import { Problem } from "../../problem.ts";
import type { Draft } from "../draft.ts";
import { reviseDraft } from "../editing.ts";
import { latestDraft, requireRecord } from "../record.ts";
import { changeStored, insertStored } from "../store.ts";
import type { Commission } from "./brief.ts";
import { generatorTexts } from "./prompt.ts";
import { STEPS } from "./steps.ts";

export interface Progress {
  /** What is being written now. */
  title: string;
  done: number;
  total: number;
}

export function requireLanguage({ info }: Speaker, { lang }: Draft): void {
  if (info.languages && !info.languages.includes(lang)) {
    throw new Problem(
      "invalid_input",
      `${info.name} does not write ${LANGUAGE_NAMES[lang]}. Choose another model.`,
    );
  }
}

/** Stores a draft with its brief, for `generate` to write. */
export function commission(wanted: Commission, authorId: string | null): string {
  return insertStored({ authorId, ...wanted });
}

function credited(draft: Draft): Draft {
  const credit = generatorTexts(draft.lang).provenance;
  if (draft.card.provenance.includes(credit)) return draft;
  return { ...draft, card: { ...draft.card, provenance: `${draft.card.provenance} ${credit}`.trim() } };
}

/**
 * Writes what a stored draft's brief asks for and the draft still lacks. Each step is saved as it ends,
 * so after a failure or a restart another call goes on from there.
 */
export async function generate(
  id: string,
  model: Speaker,
  { signal, onProgress }: Pick<Call, "signal"> & { onProgress?(progress: Progress): void } = {},
): Promise<void> {
  const record = requireRecord(id);
  const { brief } = record;
  if (!brief) return;
  const steps = brief.parts.flatMap((part) => STEPS[part]).filter((step) => step.needed(latestDraft(record)));
  for (const [done, step] of steps.entries()) {
    onProgress?.({ title: step.title, done, total: steps.length });
    const draft = latestDraft(requireRecord(id));
    const change = await step.write({ draft, brief }, model, { priority: "background", signal });
    if (signal?.aborted) throw new Problem("stopped");
    reviseDraft(id, (latest) => credited(change(latest)));
  }
  changeStored(id, () => ({ brief: null }));
}
