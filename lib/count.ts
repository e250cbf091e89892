import { z } from "zod";

/** A whole number from 1 up, with one message for every way of getting it wrong. */
export function countSchema(max: number) {
  const error = `Give a whole number from 1 to ${max.toLocaleString("en")}.`;
  return z.int(error).min(1, error).max(max, error);
}
