import { type Case, caseSchema } from "../case.ts";
import { detectLanguage } from "../case-language.ts";
import { type Entry, parseEntry, problemAt } from "../entry.ts";
import { statedLanguage } from "./common-fields.ts";

const fileSchema = caseSchema.extend({ lang: statedLanguage });

export function readPracticum(entry: Entry): Case {
  const file = parseEntry(fileSchema, entry);
  if (file.experiences.length === 0 && !file.resistance) {
    throw problemAt(entry, ["experiences"], "expected at least one item, or else a resistance section");
  }
  return { ...file, lang: file.lang ?? detectLanguage(file.diagram) };
}
