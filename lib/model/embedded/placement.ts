/** What a sequence of the model has read. */
export interface Held {
  tokens: readonly number[];
  /** How many of the first tokens will be wanted again. The rest, such as one rated line, may be overwritten. */
  keep: number;
  /** How many tokens the sequence has room for. */
  size: number;
}

export interface Placement<Slot> {
  /** The sequence that has read most of the text, of those that can be continued or copied. */
  source?: Slot;
  shared: number;
  /** Whether the text can go on in `source` without costing another caller its prefix. */
  overwrite: boolean;
}

/** A shorter prefix is read again about as fast as it is copied. */
const WORTH_COPYING = 64;

export function sharedLength(a: readonly number[], b: readonly number[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length += 1;
  return length;
}

/** Where a text is best read. */
export function place<Slot extends Held>(slots: readonly Slot[], tokens: readonly number[]): Placement<Slot> {
  const options = slots.map((source) => {
    const shared = sharedLength(source.tokens, tokens);
    return { source, shared, overwrite: shared >= Math.min(source.keep, source.tokens.length) };
  });
  options.sort((a, b) => b.shared - a.shared || Number(b.overwrite) - Number(a.overwrite));
  // A prefix that can be neither continued nor copied is no help: the text would start afresh at every slice.
  const helps = ({ source, shared, overwrite }: (typeof options)[number]) =>
    shared >= WORTH_COPYING || (overwrite && tokens.length < source.size);
  return options.find(helps) ?? { shared: 0, overwrite: false };
}

/** The sequences to give up so that one of `size` fits in the budget. `slots` has the least recently used first. */
export function evictions<Slot extends Held>(slots: readonly Slot[], size: number, budget: number): Slot[] {
  let total = slots.reduce((sum, slot) => sum + slot.size, size);
  return slots.filter((slot) => {
    if (total <= budget) return false;
    total -= slot.size;
    return true;
  });
}
