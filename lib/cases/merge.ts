// The editor runs this in the browser too, so it imports nothing.

type Fields = Record<string, unknown>;

/** Fields that hold one of a few choices, so that two values cannot stand side by side. */
const CHOICES = ["lang", "card.difficulty"];

const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const keyOf = (value: unknown) => JSON.stringify(value);

export const same = (a: unknown, b: unknown): boolean => keyOf(a) === keyOf(b);

/** Whether there is no text anywhere in a part of a draft. */
export function isEmpty(part: unknown): boolean {
  return isFields(part) ? Object.values(part).every(isEmpty) : !String(part ?? "").trim();
}

export const hasGaps = (section: object): boolean => Object.values(section).some(isEmpty);

export const written = <Item>(items: Item[]): Item[] => items.filter((item) => !isEmpty(item));

function mapFields(fields: Fields, map: (value: unknown, key: string) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, map(value, key)]));
}

/**
 * Joins two edits of one draft so that nothing that either wrote is lost. Where both rewrote one text it
 * holds the two versions, and its path is among the clashes.
 */
export function merge<Value>(base: Value, mine: Value, theirs: Value): { value: Value; clashes: string[] } {
  const clashes: string[] = [];

  function join(base: unknown, mine: unknown, theirs: unknown, path: string): unknown {
    if (same(mine, base)) return theirs;
    if (same(theirs, base) || same(theirs, mine) || CHOICES.includes(path)) return mine;
    if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
      const aligned = mine.length === base.length && theirs.length === base.length && base.every(isFields);
      if (!aligned) return joinLists(base, mine, theirs);
      return mine.map((item, index) => join(base[index], item, theirs[index], `${path}[${index}]`));
    }
    if (isFields(base) && isFields(mine) && isFields(theirs)) {
      return mapFields(mine, (value, key) =>
        join(base[key], value, theirs[key], path ? `${path}.${key}` : key),
      );
    }
    if (String(mine).includes(String(theirs))) return mine;
    if (String(theirs).includes(String(mine))) return theirs;
    clashes.push(path);
    return `${theirs}\n${mine}`;
  }

  return { value: join(base, mine, theirs, "") as Value, clashes };
}

/** Their list, without what I took out, and with what I added in the places where I put it. */
function joinLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const had = new Set(base.map(keyOf));
  const kept = new Set(mine.map(keyOf));
  const joined = theirs.filter((item) => kept.has(keyOf(item)) || !had.has(keyOf(item)));
  const known = new Set([...had, ...theirs.map(keyOf)]);
  for (const [index, item] of mine.entries()) if (!known.has(keyOf(item))) joined.splice(index, 0, item);
  return joined;
}

export type Patch<Value> = Value extends unknown[] | string
  ? Value
  : { [Key in keyof Value]?: Patch<Value[Key]> };

/** Fills a draft's empty texts and lists from a patch, and leaves alone all that is written. */
export function fillGaps<Value>(draft: Value, patch: Patch<Value>): Value {
  function fill(own: unknown, offered: unknown): unknown {
    if (offered === undefined) return own;
    if (Array.isArray(own) || !isFields(own) || !isFields(offered)) return isEmpty(own) ? offered : own;
    return mapFields(own, (value, key) => fill(value, offered[key]));
  }
  return fill(draft, patch) as Value;
}
