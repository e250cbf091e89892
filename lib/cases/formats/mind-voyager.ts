import { z } from "zod";
import { Problem } from "../../problem.ts";
import { type Case, caseSchema, text, texts } from "../case.ts";
import { detectLanguage } from "../case-language.ts";
import { type Entry, parseEntry } from "../entry.ts";
import {
  extrasSchema,
  fileDiagramSchema,
  readDiagram,
  statedLanguage,
  writeDiagram,
} from "./common-fields.ts";

const { name, experiences, resistance } = caseSchema.shape;

const fileSchema = z.object({
  name,
  lang: statedLanguage,
  internal_cognitive_diagram: fileDiagramSchema,
  external_experiences: experiences.unwrap().min(1),
  practicum: extrasSchema.extend({ resistance, copingStrategies: texts.default([]) }).prefault({}),
});

export function readMindVoyager(entry: Entry): Case {
  const file = parseEntry(fileSchema, entry);
  const { copingStrategies, ...extras } = file.practicum;
  const diagram = readDiagram(file.internal_cognitive_diagram);
  const [first, ...others] = diagram.copingStrategies;
  if (others.length === 0 && first === copingStrategies.join(" "))
    diagram.copingStrategies = copingStrategies;
  const lang = file.lang ?? detectLanguage(diagram);
  return { name: file.name, lang, ...extras, diagram, experiences: file.external_experiences };
}

export function writeMindVoyager(client: Case): object {
  const { name, lang, card, voice, chart, experiences, resistance } = client;
  if (experiences.length === 0) {
    throw new Problem("invalid_input", `The MindVoyager format needs an experience, and ${name} has none.`);
  }
  const { copingStrategies } = client.diagram;
  // The format has one text here. The list travels beside it, and holds until that text is edited.
  const coping = text.safeParse(copingStrategies.join(" ")).data ?? copingStrategies;
  return {
    source: "practicum",
    name,
    lang,
    internal_cognitive_diagram: { ...writeDiagram(client), coping_strategies: coping },
    external_experiences: experiences,
    practicum: { card, voice, chart, copingStrategies, resistance },
  };
}
