import type { GbnfJsonObjectSchema } from "node-llama-cpp";
import { z } from "zod";

/** Generous, so that the limit ends a ramble and not a sentence. */
const CHARACTERS_PER_WORD = 10;
const MAX_LISTED_NUMBERS = 200;

/** A zod object as the JSON schema that the library's grammar compiler reads correctly. */
export function grammarSchema(schema: z.ZodType): GbnfJsonObjectSchema {
  const json = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema: node }) {
      // The compiler silently takes `anyOf` for null.
      if (node.anyOf) {
        node.oneOf = node.anyOf;
        delete node.anyOf;
      }
      // It ignores a number's bounds, but keeps to a list.
      const { minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY } = node;
      if (node.type === "integer" && maximum - minimum < MAX_LISTED_NUMBERS) {
        node.enum = Array.from({ length: maximum - minimum + 1 }, (_, step) => minimum + step);
      }
      const words = /at most (\d+) words/i.exec(node.description ?? "")?.[1];
      if (node.type === "string" && words) node.maxLength ??= Number(words) * CHARACTERS_PER_WORD;
    },
  });
  return json as GbnfJsonObjectSchema;
}

/** A grammar says what may be written but not what it means, so the prompt lists the described fields. */
export function fieldGuide(node: unknown, name?: string): string[] {
  if (typeof node !== "object" || node === null) return [];
  const own = "description" in node && typeof node.description === "string" ? node.description : undefined;
  const fields = "properties" in node ? Object.entries(node.properties ?? {}) : [];
  return [
    ...(name ? [own ? `${name}: ${own}` : name] : []),
    ...fields.flatMap(([key, child]) => fieldGuide(child, key)),
    ...("items" in node ? fieldGuide(node.items) : []),
  ];
}
