import { z } from "zod";
import { Problem } from "../problem.ts";

type Path = PropertyKey[];
type Fields = Record<PropertyKey, unknown>;

/** One object in a case file, and where it stands there. */
export interface Entry {
  value: unknown;
  path: Path;
}

const OLDER_NAMES: Record<string, string> = {
  main_ccd: "main_cognitive_conceptualization_diagram",
  session_ccd: "session_specific_cognitive_conceptualization_diagram",
};

/** Longer than any list that a case allows, and short enough that its faults are cheap to collect. */
const LONGEST_LIST = 100;

const KINDS: Record<string, string> = { string: "text", array: "a list", object: "an object with fields" };

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && !value.trim());
}

/** The name under which this object holds a field. */
function spelling(fields: Fields, key: string): string {
  const names = [key, OLDER_NAMES[key] ?? `${key}_current`];
  return names.find((name) => !isBlank(fields[name])) ?? names.find((name) => name in fields) ?? key;
}

export function hasField({ value }: Entry, key: string): boolean {
  return isFields(value) && spelling(value, key) in value;
}

/** What a field holds when it is there. */
export function unwrapped(schema: z.core.$ZodType): z.core.$ZodType {
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? unwrapped(schema.unwrap()) : schema;
}

/** Texts that people write as numbers. Anywhere else, a number is a mistake. */
const NUMERIC_TEXTS = ["age", "id"];

/** Brings a value as people write it to the shape that a schema wants, wherever its meaning is not in doubt. */
function loosen(wanted: z.core.$ZodType, value: unknown, key = ""): unknown {
  if (isBlank(value)) return undefined;
  const schema = unwrapped(wanted);
  if (schema instanceof z.ZodArray) {
    const items = (Array.isArray(value) ? value : [value]).filter((item) => !isBlank(item));
    return items.slice(0, LONGEST_LIST).map((item) => loosen(schema.element, item));
  }
  if (schema instanceof z.ZodObject && isFields(value)) {
    const fields = Object.entries<z.ZodType>(schema.shape).map(([key, field]) => [
      key,
      loosen(field, value[spelling(value, key)], key),
    ]);
    return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
  }
  if (schema instanceof z.ZodEnum && typeof value === "string") return value.trim().toLowerCase();
  if (schema instanceof z.ZodString) {
    if (typeof value === "number" && NUMERIC_TEXTS.includes(key)) return String(value);
    if (Array.isArray(value) && value.every((item) => typeof item === "string")) {
      return value.join(" ").trim() || undefined;
    }
  }
  return value;
}

/** Undoes `loosen` for a path, so that it leads to the same place in the file as written. */
function writtenPath(value: unknown, [step, ...rest]: Path): Path {
  if (step === undefined) return [];
  if (typeof step === "number") {
    if (!Array.isArray(value)) return writtenPath(value, rest);
    let skip = step;
    const index = value.findIndex((item) => !isBlank(item) && skip-- === 0);
    return [index, ...writtenPath(value[index], rest)];
  }
  if (!isFields(value)) return [step, ...rest];
  const name = spelling(value, String(step));
  return [name, ...writtenPath(value[name], rest)];
}

function kindOf(value: unknown): string {
  if (isBlank(value)) return "it is missing or empty";
  if (typeof value === "boolean") return `found ${value}`;
  return `found ${KINDS[Array.isArray(value) ? "array" : typeof value] ?? "a number"}`;
}

/** Says what was expected. It never quotes the file, because a problem's message may be logged. */
export const expectation: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return `expected ${KINDS[issue.expected]}, but ${kindOf(issue.input)}`;
    case "invalid_value":
      return `expected one of ${issue.values.join(", ")}`;
    case "too_small":
      return `expected ${issue.origin === "array" ? "at least one item" : "text"}, but it is missing or empty`;
    case "too_big":
      return `expected at most ${issue.maximum} ${issue.origin === "array" ? "items" : "characters"}`;
    default:
      return undefined;
  }
};

function fieldAt(entry: Entry, path: Path): string {
  return z.core.toDotPath([...entry.path, ...writtenPath(entry.value, path)]);
}

export function problemAt(entry: Entry, path: Path, message: string): Problem {
  const field = fieldAt(entry, path);
  return new Problem("invalid_input", `${field || "The file"}: ${message}.`, field || undefined);
}

/** Reads an entry leniently, or throws a problem that names the first field at fault as the file spells it. */
export function parseEntry<Schema extends z.ZodType>(schema: Schema, entry: Entry): z.output<Schema> {
  const result = schema.safeParse(loosen(schema, entry.value), { error: expectation });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw problemAt(entry, issue?.path ?? [], issue?.message ?? result.error.message);
}

/** Reads an entry as `parseEntry` does, but gives every field at fault, in words of the caller's choosing. */
export function checkEntry<Schema extends z.ZodType>(
  schema: Schema,
  entry: Entry,
  words: z.core.$ZodErrorMap,
) {
  const { data, error } = schema.safeParse(loosen(schema, entry.value), { error: words });
  const issues = error?.issues.map(({ path, code, message }) => ({
    field: fieldAt(entry, path),
    code,
    message,
  }));
  return { data, issues: issues ?? [] };
}
