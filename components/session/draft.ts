/** What is in the message box. The id goes with the text, so that sending it twice says it once. */
export interface Draft {
  id: string;
  text: string;
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP, as on a classroom's network. */
export function newDraft(text: string): Draft {
  return { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), text };
}

const keyOf = (sessionId: string) => `practicum.draft.${sessionId}`;

/** Kept for the tab alone: it survives a reload, and is not left behind on a shared computer. */
export function saveDraft(sessionId: string, draft: Draft): void {
  sessionStorage.setItem(keyOf(sessionId), JSON.stringify(draft));
}

export function savedDraft(sessionId: string): Draft | undefined {
  const saved = sessionStorage.getItem(keyOf(sessionId));
  return saved ? JSON.parse(saved) : undefined;
}
