import { z } from "zod";
import { withStoredKey } from "@/lib/model/choice.ts";
import { type Endpoint, endpointSchema } from "@/lib/model/endpoint/endpoint.ts";
import { Problem, parseInput } from "@/lib/problem.ts";

/** The fields of the endpoint's form, as typed. */
export const endpointFormSchema = z.record(z.string().max(100), z.string().max(10_000));
export type EndpointFields = z.infer<typeof endpointFormSchema>;

const READERS = new Map<string, (text: string) => unknown>([
  ["contextTokens", Number],
  ["callsAtOnce", Number],
  ["tokenLimit", Number],
  ["temperature", Number],
  ["store", (text) => text === "true"],
  ["small", (text) => text === "true"],
  ["extraBody", readObject],
]);

/** The endpoint that a form describes. An empty field means the default or, for the key, the stored one. */
export function endpointOf({ forgetKey, purpose, ...fields }: EndpointFields): Endpoint {
  const values = Object.entries(fields)
    .filter(([, text]) => text.trim())
    .map(([name, text]) => [name, (READERS.get(name) ?? String)(text)]);
  const endpoint = parseInput(endpointSchema, { baseUrl: "", ...Object.fromEntries(values) });
  return forgetKey ? endpoint : withStoredKey(endpoint, purpose === "judge" ? "judge" : "client");
}

function readObject(text: string): unknown {
  try {
    return endpointSchema.shape.extraBody.parse(JSON.parse(text));
  } catch {
    throw new Problem("invalid_input", 'Write a JSON object, such as {"top_p": 0.9}', "extraBody");
  }
}
