import Papa from "papaparse";
import { folded } from "../../folded.ts";
import { Problem } from "../../problem.ts";
import { decodeText, requireSize } from "../../text-file.ts";
import { emailSchema, nameSchema } from "../accounts/fields.ts";
import type { Invitee } from "./invitations.ts";
import { type Columns, columnsOf } from "./roster-columns.ts";
import { MAX_ROSTER_BYTES, MAX_ROSTER_ROWS } from "./roster-limits.ts";

export interface Remark {
  row: number;
  message: string;
}

export interface Roster {
  people: Invitee[];
  /** Rows that must be put right before anything is imported. */
  faults: Remark[];
  /** Rows that were left out, so that none vanishes unseen. */
  skipped: Remark[];
}

interface Row {
  number: number;
  cells: string[];
}

export function rosterText(bytes: Uint8Array): string {
  requireSize(bytes, MAX_ROSTER_BYTES);
  return decodeText(bytes);
}

/** Reads CSV or pasted cells: one person a row, with or without headings. */
export function readRoster(text: string): Roster {
  const { rows, misquoted } = splitRows(text);
  const roster: Roster = { people: [], faults: [], skipped: [] };
  if (misquoted)
    return {
      ...roster,
      faults: [{ row: misquoted, message: "A quotation mark is out of place. Remove it." }],
    };
  if (rows.length > MAX_ROSTER_ROWS) {
    throw new Problem(
      "invalid_input",
      `A roster holds ${MAX_ROSTER_ROWS.toLocaleString("en")} rows at most.`,
    );
  }
  if (!rows.some(hasAddress)) throw new Problem("invalid_input", "No row has an email address in it.");

  const header = rows.find(isHeader);
  const columns = header && columnsOf(header.cells);
  const start = header ? rows.indexOf(header) + 1 : rows.findIndex((row) => !isTitle(row));
  const seen = new Map<string, Invitee & { row: number }>();
  for (const [index, row] of rows.entries()) {
    const note = (list: Remark[], message: string) => list.push({ row: row.number, message });
    if (row === header || (header && isHeader(row))) continue;
    if (index < start) {
      note(roster.skipped, `Read as a title: ${quoted(row)}`);
      continue;
    }
    const person = personIn(row, columns);
    const earlier = typeof person === "string" ? undefined : seen.get(person.email);
    if (typeof person === "string") note(roster.faults, person);
    else if (!earlier) seen.set(person.email, { ...person, row: row.number });
    else if (folded(earlier.name) === folded(person.name))
      note(roster.skipped, `Repeats row ${earlier.row}.`);
    else
      note(
        roster.faults,
        `${person.email} is ${person.name} here, but ${earlier.name} in row ${earlier.row}.`,
      );
  }
  return { ...roster, people: Array.from(seen.values(), ({ name, email }) => ({ name, email })) };
}

/** Papa Parse guesses a delimiter from even row lengths, which a title spoils. The right one sets addresses apart. */
function splitRows(text: string): { rows: Row[]; misquoted?: number } {
  const lines = text.replace(/\r\n?/g, "\n");
  const readings = ["\t", ";", ",", "|"].map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: "\n", transform: tidied });
    const rows = data.flatMap((cells, index) => (cells.some(Boolean) ? { number: index + 1, cells } : []));
    const apart = rows.filter(({ cells }) => cells.some((cell) => /^[^\s,;|@]+@[^\s,;|]+$/.test(cell)));
    const at = errors.find((error) => error.type === "Quotes")?.row;
    return { rows, fit: apart.length, misquoted: at === undefined ? undefined : at + 1 };
  });
  return readings.reduce((best, next) => (next.fit > best.fit ? next : best));
}

/** Without invisible marks, runs of spaces, or the apostrophe with which a spreadsheet keeps a cell as text. */
function tidied(cell: string): string {
  return cell
    .normalize("NFC")
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^(mailto:|'(?=[=+\-@]))/i, "");
}

const hasAddress = ({ cells }: Row) => cells.some((cell) => cell.includes("@"));
const isTitle = (row: Row) => !hasAddress(row) && row.cells.filter(Boolean).length === 1;
const quoted = ({ cells }: Row) => `“${cells.filter(Boolean).join(", ").slice(0, 80)}”`;

const isHeader = (row: Row) => !hasAddress(row) && !isTitle(row) && columnsOf(row.cells) !== undefined;

/** The person in a row, or what is wrong with it. */
function personIn(row: Row, columns: Columns | undefined): Invitee | string {
  const cell = (columns && row.cells[columns.email]) ?? row.cells.find((each) => each.includes("@"));
  if (!cell) return `There is no email address in ${quoted(row)}.`;
  // Mail programs copy a person as: Ann Lee <ann@example.org>
  const [, before, address = cell] = /^([^<]*)<([^<>]+)>[,;]?$/.exec(cell) ?? [];
  const email = emailSchema.safeParse(address);
  if (!email.success) return `“${cell.slice(0, 80)}” is not an email address.`;
  if (!columns && row.cells.filter((each) => each.includes("@")).length > 1) {
    return "There are two email addresses. Put one person on each row, or add a row of headings.";
  }
  const parts = [...nameCells(row, columns), before];
  const name = nameSchema.safeParse(parts.filter(Boolean).join(" "));
  if (!name.success) return `${email.data} needs a name of 1 to 100 characters.`;
  if (name.data.includes("\uFFFD"))
    return `A letter in “${name.data}” was lost when the file was saved. Retype it.`;
  return { name: name.data, email: email.data };
}

function nameCells({ cells }: Row, columns: Columns | undefined): (string | undefined)[] {
  if (columns?.name.length) return columns.name.map((at) => cells[at]);
  // With no heading to go by, student numbers and the like are told from names by their digits.
  return cells.filter((cell) => /\p{L}/u.test(cell) && !/[@\d]/.test(cell));
}
