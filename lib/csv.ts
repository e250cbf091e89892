import Papa from "papaparse";

export type Cell = string | number | boolean | Date | null | undefined;

/** What a spreadsheet would run. Papa Parse's own pattern misses a formula that has a line break in it. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

/**
 * Rows as CSV that a spreadsheet opens rightly: numbers stay numbers, text is never run as a formula, and
 * the byte-order mark tells Excel that it is UTF-8.
 */
export function toCsv(rows: Cell[][]): string {
  const quotes = (cell: unknown) => typeof cell === "string";
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows, { quotes, escapeFormulae: FORMULA })}\r\n`;
}

export function csvFile(name: string, rows: Cell[][]): File {
  return new File([toCsv(rows)], name, { type: "text/csv; charset=utf-8" });
}
