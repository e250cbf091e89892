import { Problem } from "../problem.ts";

/** Several times what the largest form holds. */
const MAX_VALUES = 20_000;

/** zod has no limit on a record's keys, and takes seconds over the faults that one request has room for. */
export function requireFewValues(input: unknown): void {
  const values = [input];
  for (const value of values) {
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
    const inside = Object.values(value);
    if (values.length + inside.length > MAX_VALUES) {
      throw new Problem(
        "invalid_input",
        `A request holds ${MAX_VALUES.toLocaleString("en")} values at most.`,
      );
    }
    values.push(...inside);
  }
}
