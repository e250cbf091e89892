import { z } from "zod";
import { Problem } from "../problem.ts";

/** The name of a preset, a therapist or an experiment. It is printed in terminals, so it has no control characters. */
export const nameSchema = z
  .string()
  .trim()
  .normalize()
  .min(1, "Enter a name.")
  .max(80, "Use 80 characters at most.")
  .regex(/^\P{Cc}*$/u, "Keep the name to one line of plain text.");

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function unknownName(field: string, name: string, known: string[]): Problem {
  const message = `${field}: ${JSON.stringify(name)} is unknown. Choose from ${known.join(", ")}.`;
  return new Problem("invalid_input", message, field);
}
