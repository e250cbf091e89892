import { type SQL, sql } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { works } from "../../db/schema/classroom.ts";

/** Chinese has no spaces for the index to split words at, so such a search reads the transcripts instead. */
const UNSPACED = /\p{Script=Han}/u;

const [OPEN, CLOSE] = ["\u0001", "\u0002"];

/** Words, and phrases in quotation marks. None of it is ever read as the index's own query syntax. */
function termsOf(search: string): string[] {
  const terms =
    search
      .replace(/[“”„]/g, '"')
      .replace(/\p{Cc}/gu, " ")
      .match(/"[^"]+"|[^\s"]+/g) ?? [];
  return terms.map((term) => term.replaceAll('"', "")).filter((term) => /[\p{L}\p{N}]/u.test(term));
}

const matching = (terms: string[]) => sql`transcripts match ${terms.map((term) => `"${term}"`).join(" ")}`;

/** The condition that a piece of work's transcript has every term in it. */
export function mentions(search: string): SQL {
  const terms = termsOf(search);
  if (terms.length === 0) return sql`false`;
  // The plus keeps SQLite starting from the instructor's classes, rather than from every hit in the school.
  if (!UNSPACED.test(search))
    return sql`+${works.id} in (select rowid from transcripts where ${matching(terms)})`;
  const found = terms.map((term) => sql`instr(text, ${term})`);
  return sql`exists (select 1 from transcripts where rowid = ${works.id} and ${sql.join(found, sql` and `)})`;
}

/** The words around a hit. Every second piece, from the second on, is one that matched. */
export function excerpt(workId: number, search: string): string[] {
  const terms = termsOf(search);
  const [first = ""] = terms;
  const around = sql`substr(text, max(1, instr(text, ${first}) - 20), 60)`;
  const query = UNSPACED.test(search)
    ? sql`select replace(${around}, ${first}, ${OPEN + first + CLOSE}) as text from transcripts where`
    : sql`select snippet(transcripts, 0, ${OPEN}, ${CLOSE}, '…', 20) as text from transcripts where ${matching(terms)} and`;
  // A JavaScript number is bound as a float, and the index ignores a rowid that is not an integer.
  const row = db().get<{ text: string } | undefined>(sql`${query} rowid = ${BigInt(workId)}`);
  return row?.text.replaceAll("\n", " · ").split(new RegExp(`[${OPEN}${CLOSE}]`)) ?? [];
}
