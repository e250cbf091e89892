import { Problem } from "../problem.ts";
import { readTextFile } from "../text-file.ts";
import { faultInLine, MAX_TURNS } from "./line.ts";

const MAX_SCRIPT_BYTES = 5_000_000;

/** A therapist's fixed lines, one a line. All are checked before any is said. */
export function parseScript(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const fault = line.trim() && faultInLine(line);
    if (fault) throw new Problem("invalid_input", `script, line ${index + 1}: ${fault}`, "script");
    return line.trim() || [];
  });
  if (lines.length === 0) throw new Problem("invalid_input", "script: It has no lines.", "script");
  if (lines.length > MAX_TURNS) {
    throw new Problem("invalid_input", `script: A session holds ${MAX_TURNS} turns at most.`, "script");
  }
  return lines;
}

export function readScript(path: string): string[] {
  return parseScript(readTextFile(path, MAX_SCRIPT_BYTES));
}
