import { z } from "zod";

/** A whole number from 1 up, with a message that gives the range. */
export function countSchema(max: number) {
  const ask = `Give a whole number from 1 to ${max.toLocaleString("en")}`;
  const error = ({ input }: { input?: unknown }) =>
    typeof input === "string" ? `${ask}, without quotation marks.` : `${ask}.`;
  return z.int({ error }).min(1, { error }).max(max, { error });
}
