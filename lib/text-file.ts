import { closeSync, openSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";
import { Problem } from "./problem.ts";

/** What editors and spreadsheets write on English and Chinese systems. More candidates mean more wrong guesses. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030"];

const READ_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you do not have permission to read it",
};

/** The text of a file, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  const text = encoding ? legacyHookDecode(bytes, encoding) : undefined;
  if (text === undefined || text.includes("\0")) {
    throw new Problem("invalid_input", "The file is not plain text. Save it as text in UTF-8.");
  }
  return text;
}

export function requireSize(bytes: Uint8Array, maxBytes: number): void {
  if (bytes.length <= maxBytes) return;
  const limit =
    maxBytes >= 1e6 ? `${Math.round(maxBytes / 2 ** 20)} MB` : `${Math.round(maxBytes / 1024)} KB`;
  throw new Problem("invalid_input", `The file is too large: the limit is ${limit}.`);
}

export function readTextFile(path: string, maxBytes: number): string {
  const bytes = readStart(path, maxBytes + 1);
  requireSize(bytes, maxBytes);
  return decodeText(bytes);
}

/** A pipe has no size to ask for, so the limit is kept by reading no further. */
function readStart(path: string, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    let filled = 0;
    for (let count = -1; count !== 0 && filled < length; filled += count) {
      count = readSync(file, bytes, filled, length - filled, null);
    }
    return bytes.subarray(0, filled);
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "unknown error";
    throw new Problem("invalid_input", `Cannot read ${path}: ${READ_FAULTS[code] ?? code}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
