import { createHash } from "node:crypto";
import type { Markers } from "./markers.ts";
import type { ChatRequest, JsonSchema } from "./wire.ts";

/** Exactly 160 characters: the length of a reply. */
export const FILLER =
  "Work has been piling up since the spring, and most mornings I sit in the car for a while before " +
  "going in. My sister says I should talk to somebody, so I'm here.";

const DIMENSIONS = 256;

/** The schema of a structured call: in `response_format`, or else on a line of the prompt. */
export function schemaOf({ response_format, messages }: ChatRequest): JsonSchema | undefined {
  if (response_format?.json_schema) return response_format.json_schema.schema;
  const line = /^JSON Schema: (\{.*\})$/m.exec(messages[0]?.content ?? "")?.[1];
  return line ? JSON.parse(line) : undefined;
}

export function answerTo(schema: JsonSchema | undefined, markers: Markers): string {
  return schema ? JSON.stringify(fill(schema, markers)) : (markers.say ?? FILLER);
}

const clamp = (value: number, low = -Infinity, high = Infinity) => Math.max(low, Math.min(high, value));

function fill(schema: JsonSchema, markers: Markers): unknown {
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return choose(schema.enum, markers);
  if (schema.anyOf?.[0]) return fill(schema.anyOf[0], markers);
  const type = Array.isArray(schema.type) ? schema.type[0] : schema.type;
  if (type === "object") {
    const fields = Object.entries(schema.properties ?? {});
    return Object.fromEntries(fields.map(([name, field]) => [name, fill(field, markers)]));
  }
  if (type === "array") {
    return Array(clamp(2, schema.minItems, schema.maxItems)).fill(fill(schema.items ?? {}, markers));
  }
  if (type === "integer" || type === "number") return clamp(markers.n, schema.minimum, schema.maximum);
  if (type === "boolean") return false;
  if (type === "null") return null;
  const words = schema.description?.match(/at most (\d+) words/i)?.[1];
  return markers.say ?? FILLER.slice(0, clamp(words ? 6 * Number(words) : Infinity, 0, schema.maxLength));
}

function choose(members: unknown[], { n, picks }: Markers): unknown {
  if (members.every((member) => typeof member === "number")) {
    const held = clamp(n, Math.min(...members), Math.max(...members));
    return members.includes(held) ? held : members[0];
  }
  return [...picks, String(n)].find((pick) => members.includes(pick)) ?? members[0];
}

/** A unit vector, closer to another the more words their texts share. */
export function bagOfWords(text: string): number[] {
  const counts = new Array<number>(DIMENSIONS).fill(0);
  for (const word of text.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [""]) {
    const slot = createHash("md5").update(word).digest().readUInt16BE() % DIMENSIONS;
    counts[slot] = (counts[slot] ?? 0) + 1;
  }
  const length = Math.hypot(...counts);
  return counts.map((count) => count / length);
}
