import type { Case } from "@/lib/cases/case.ts";
import { checkDraft } from "@/lib/cases/draft.ts";
import { writingOf } from "@/lib/cases/generator/jobs.ts";
import { type CaseRecord, latestDraft, statusOf } from "@/lib/cases/record.ts";
import { engineOf, enginesFor } from "@/lib/engines/registry.ts";

/** The engines that can play a case, with the names that people know them by. */
export function enginesOf(client: Case | undefined) {
  return (client ? enginesFor(client) : []).map((name) => {
    const { title, protocol, playsThemes } = engineOf(name);
    return { name, title, protocol, playsThemes };
  });
}

export type NamedEngine = ReturnType<typeof enginesOf>[number];

export function rowOf(record: CaseRecord) {
  const draft = latestDraft(record);
  return {
    id: record.id,
    name: draft.name,
    lang: draft.lang,
    about: [draft.card.introduction, draft.card.problem].filter(Boolean).join(" · "),
    engines: enginesOf(record.published ?? checkDraft(draft).case).map(({ protocol }) => protocol),
    status: statusOf(record),
    writing: writingOf(record)?.state === "running",
  };
}

export type CaseRow = ReturnType<typeof rowOf>;
