import { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

/** Providers cap a schema at 1,000 enum members in all. */
const WIDEST_ENUM = 201;

/**
 * The form of a JSON answer, in two halves that repeat as little as they can. Some servers never show the
 * schema to the model and others ignore it, so the outline in the prompt has to be enough by itself.
 */
export interface AnswerShape {
  /** In the subset that every provider takes. Of each description, only the word limit is left. */
  schema: Schema;
  outline: string;
}

export function shapeOf(answer: z.ZodType): AnswerShape {
  const source = z.toJSONSchema(answer, { io: "input" });
  return {
    schema: commonSubset(source),
    outline: `Answer with one JSON object only:\n${outline(source, "")}`,
  };
}

/** `true` and tuples stand where a schema may, and no provider takes them. */
const asSchema = (node: Schema["items"]): Schema =>
  typeof node === "object" && !Array.isArray(node) ? node : {};
const choicesOf = (node: Schema) => (node.anyOf ?? node.oneOf)?.map(asSchema);
const membersOf = (node: Schema) => (node.const === undefined ? node.enum : [node.const]);
const fieldsOf = (node: Schema) =>
  Object.entries(node.properties ?? {}).map(([name, field]) => [name, asSchema(field)] as const);

function commonSubset(node: Schema): Schema {
  const choices = choicesOf(node);
  const members = membersOf(node) ?? wholeNumbersIn(node);
  const wordLimit = node.description?.match(/at most \d+ words/i)?.[0];
  if (choices) {
    return { anyOf: choices.map((choice) => commonSubset({ description: wordLimit, ...choice })) };
  }
  if (members) return { type: node.type, enum: members };
  if (node.type === "array") {
    return { type: "array", items: commonSubset({ description: wordLimit, ...asSchema(node.items) }) };
  }
  if (node.type !== "object") return { type: node.type, ...(wordLimit && { description: wordLimit }) };
  const fields = fieldsOf(node);
  return {
    type: "object",
    properties: Object.fromEntries(fields.map(([name, field]) => [name, commonSubset(field)])),
    required: fields.map(([name]) => name),
    additionalProperties: false,
  };
}

function wholeNumbersIn({ type, minimum = -Infinity, maximum = Infinity }: Schema): number[] | undefined {
  const length = maximum - minimum + 1;
  if (type !== "integer" || length > WIDEST_ENUM) return undefined;
  return Array.from({ length }, (_, step) => minimum + step);
}

function outline(node: Schema, indent: string): string {
  const choices = choicesOf(node)?.map((choice) => outline(choice, indent));
  const members = membersOf(node)?.map((member) => JSON.stringify(member));
  const remarks = [node.description, ...boundsOf(node)].filter(Boolean).join("; ");
  return `${(choices ?? members)?.join("|") ?? outlineOfType(node, indent)}${remarks && ` (${remarks})`}`;
}

function outlineOfType(node: Schema, indent: string): string {
  if (node.type === "array") return `[${outline(asSchema(node.items), indent)}]`;
  if (node.type !== "object") return [node.type].flat().join("|");
  const lines = fieldsOf(node).map(([name, field]) => `${indent}"${name}": ${outline(field, `${indent} `)}`);
  return `{\n${lines.join(",\n")}\n${indent}}`;
}

/** The bounds that the schema may not carry, in words. */
function boundsOf(node: Schema): string[] {
  const spans = [
    span(node.minimum, node.maximum, ""),
    span(node.minItems, node.maxItems, " items"),
    span(undefined, node.maxLength, " characters"),
  ];
  return spans.filter(Boolean);
}

function span(low: number | undefined, high: number | undefined, unit: string): string {
  // zod bounds every integer by the largest safe one.
  const [from, to] = [low, high].map((bound) => Math.abs(bound ?? Infinity) < Number.MAX_SAFE_INTEGER);
  if (from && to) return `${low} to ${high}${unit}`;
  if (from) return `at least ${low}${unit}`;
  return to ? `at most ${high}${unit}` : "";
}
