import type { Language } from "../language.ts";

/** The language of a case whose file does not say. A name or a term in the other script does not tip it. */
export function detectLanguage(fields: Record<string, string | string[]>): Language {
  const text = Object.values(fields).flat().join(" ");
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return count(/\p{Script=Han}/gu) > count(/\p{Script=Latin}+/gu) ? "zh" : "en";
}
