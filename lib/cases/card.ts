import type { CaseEntry } from "./library.ts";

/** The outside of a case: all that a trainee gets before a session. */
export function cardOf({ id, case: client }: CaseEntry) {
  const themes = client.resistance?.themes.map((theme) => theme.title) ?? [];
  return { id, name: client.name, lang: client.lang, ...client.card, themes };
}

export type CaseCard = ReturnType<typeof cardOf>;
