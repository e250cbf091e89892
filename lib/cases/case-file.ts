import { Problem } from "../problem.ts";
import { decodeText, readTextFile, requireSize } from "../text-file.ts";
import type { Case } from "./case.ts";
import { readDocument } from "./document.ts";
import { type Entry, hasField, problemAt } from "./entry.ts";
import { readCars } from "./formats/cars.ts";
import { readMindVoyager } from "./formats/mind-voyager.ts";
import { groupRows, readRows } from "./formats/patient-psi.ts";
import { readPracticum } from "./formats/practicum.ts";

export const MAX_FILE_BYTES = 5 * 2 ** 20;
export const MAX_CLIENTS = 2000;

/** Each format is known by its fields: first by those that define it, then by what is left of a broken file. */
const SIGNS = [
  ["session_ccd", readCars],
  ["internal_cognitive_diagram", readMindVoyager],
  ["diagram", readPracticum],
  ["situation", "row"],
  ["mesc_sentences", refuseGeneratorInput],
  ["main_ccd", readCars],
  ["persona", readCars],
  ["external_experiences", readMindVoyager],
  ["experiences", readPracticum],
  ["auto_thought", "row"],
  ["helpless_belief", "row"],
] as const;

/** Every client in a file of any format that Practicum reads. One fault refuses the whole file. */
export function readCases(bytes: Uint8Array): Case[] {
  requireSize(bytes, MAX_FILE_BYTES);
  return parseCases(decodeText(bytes));
}

export function readCaseFile(path: string): Case[] {
  return parseCases(readTextFile(path, MAX_FILE_BYTES));
}

function parseCases(text: string): Case[] {
  return casesIn(entriesOf(readDocument(text)));
}

export function casesIn(entries: Iterable<Entry>): Case[] {
  const rows: Entry[] = [];
  const clients: (() => Case)[] = [];
  for (const entry of entries) {
    const read = SIGNS.find(([field]) => hasField(entry, field))?.[1] ?? refuseUnknown;
    if (read === "row") rows.push(entry);
    else requireCount(clients.push(() => read(entry)));
  }
  for (const group of groupRows(rows)) requireCount(clients.push(() => readRows(group)));
  if (clients.length === 0) throw new Problem("invalid_input", "The file holds no clients.");
  return clients.map((read) => read());
}

export function* entriesOf(document: unknown): Generator<Entry> {
  if (Array.isArray(document))
    for (const [index, value] of document.entries()) yield { value, path: [index] };
  else if (document !== null) yield { value: document, path: [] };
}

function requireCount(clients: number): void {
  if (clients <= MAX_CLIENTS) return;
  const limit = MAX_CLIENTS.toLocaleString("en");
  throw new Problem("invalid_input", `The file holds too many clients: the limit is ${limit}.`);
}

function refuseGeneratorInput(entry: Entry): never {
  throw problemAt(
    entry,
    [],
    'expected a case, but this is input for the generator ("practicum cases generate")',
  );
}

function refuseUnknown(entry: Entry): never {
  throw problemAt(
    entry,
    [],
    "expected a client: an object with internal_cognitive_diagram (MindVoyager), main_ccd and session_ccd " +
      "(CARS), situation (a Patient-Psi row) or diagram (Practicum)",
  );
}
