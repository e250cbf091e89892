import type { Language } from "../language.ts";
import type { Diagram } from "./case.ts";

/** The language of a case whose file does not say. A name or a term in the other script does not tip it. */
export function detectLanguage(diagram: Diagram): Language {
  const text = Object.values(diagram).flat().join(" ");
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return count(/\p{Script=Han}/gu) > count(/\p{Script=Latin}+/gu) ? "zh" : "en";
}
