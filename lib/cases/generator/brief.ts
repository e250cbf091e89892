import { z } from "zod";
import { Problem } from "../../problem.ts";
import { type Case, text } from "../case.ts";
import { casesIn, entriesOf } from "../case-file.ts";
import { detectLanguage } from "../case-language.ts";
import { readDocument } from "../document.ts";
import { type Draft, draftOf } from "../draft.ts";
import { type Entry, hasField, parseEntry, problemAt } from "../entry.ts";
import { fileDiagramSchema, readDiagram, statedLanguage } from "../formats/common-fields.ts";

/** A case takes a small model minutes, and an endpoint money. */
const MAX_COMMISSIONS = 20;
const MIN_SENTENCES = 3;

export const halfSchema = z.enum(["experiences", "resistance"]);
export type Half = z.infer<typeof halfSchema>;
export type Part = "outline" | Half;

/** Which parts of a draft to write, and what to write them from besides the draft itself. */
export interface Brief {
  parts: Part[];
  description?: string;
  /** Things that the client has said. */
  sentences?: string[];
  /** An excerpt from a session, a turn to a line. */
  dialogue?: string[];
}

export interface Commission {
  draft: Draft;
  brief: Brief;
}

const turnSchema = z.union(
  [text, z.object({ role: text, content: text }).transform(({ role, content }) => `${role}: ${content}`)],
  "expected a line of text, or an object with role and content",
);

const carsInputSchema = z.object({
  name: text.max(100).optional(),
  lang: statedLanguage,
  main_ccd: fileDiagramSchema.extend({ name: text.max(100).optional() }),
  mesc_sentences: z.array(text).min(MIN_SENTENCES, `expected at least ${MIN_SENTENCES} sentences`).max(50),
  dialogue_excerpt: z.array(turnSchema).min(1).max(50),
});

/** The input of the CARS generator: a main CCD, seed sentences and a dialogue excerpt. */
export function fromCarsInput(entry: Entry): Commission {
  const input = parseEntry(carsInputSchema, entry);
  const name = input.name ?? input.main_ccd.name;
  if (!name) throw problemAt(entry, ["main_ccd", "name"], "expected text, but it is missing or empty");
  const diagram = readDiagram(input.main_ccd);
  return {
    draft: draftOf({ name, lang: input.lang ?? detectLanguage(diagram), diagram }),
    brief: { parts: ["resistance"], sentences: input.mesc_sentences, dialogue: input.dialogue_excerpt },
  };
}

export function fromParagraph(paragraph: string): Commission {
  const { description } = parseEntry(z.object({ description: text }), {
    value: { description: paragraph.replace(/\s+/g, " ") },
    path: [],
  });
  return {
    draft: draftOf({ lang: detectLanguage({ description }) }),
    brief: { parts: ["outline", "experiences", "resistance"], description },
  };
}

function otherHalf(client: Case): Commission[] {
  if (client.resistance && client.experiences.length > 0) return [];
  return [{ draft: draftOf(client), brief: { parts: [client.resistance ? "experiences" : "resistance"] } }];
}

/** What a file asks for: a case from a paragraph, CARS clients from their inputs, or the halves that cases lack. */
export function readCommissions(fileName: string, content: string): Commission[] {
  if (/\.(txt|md)$/i.test(fileName) && !/^\s*[[{`]/.test(content)) return [fromParagraph(content)];
  const entries = [...entriesOf(readDocument(content))];
  const isInput = (entry: Entry) => hasField(entry, "mesc_sentences") || hasField(entry, "dialogue_excerpt");
  if (entries.some(({ value }) => typeof value === "string")) {
    throw new Problem("invalid_input", "Expected JSON or YAML. Save a paragraph as a .txt file.");
  }
  const commissions = entries.some(isInput)
    ? entries.map(fromCarsInput)
    : casesIn(entries).flatMap(otherHalf);
  if (commissions.length === 0) {
    throw new Problem(
      "invalid_input",
      "Every client in the file plays on both engines, so nothing is missing.",
    );
  }
  if (commissions.length > MAX_COMMISSIONS) {
    throw new Problem("invalid_input", `The generator takes at most ${MAX_COMMISSIONS} clients at a time.`);
  }
  return commissions;
}
