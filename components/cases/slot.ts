/** One part of the draft: its value, its path as faults name it, and the way to change it. */
export interface Slot<Value> {
  value: Value;
  path: string;
  /** `at` is the path of the field that the change began in. */
  change(next: (value: Value) => Value, at?: string): void;
}

export function field<Value, Key extends keyof Value & string>(
  parent: Slot<Value>,
  key: Key,
): Slot<Value[Key]> {
  const path = parent.path ? `${parent.path}.${key}` : key;
  return {
    value: parent.value[key],
    path,
    change: (next, at = path) => parent.change((whole) => ({ ...whole, [key]: next(whole[key]) }), at),
  };
}

export function items<Item>(list: Slot<Item[]>): Slot<Item>[] {
  return list.value.map((value, index) => {
    const path = `${list.path}[${index}]`;
    return {
      value,
      path,
      change: (next, at = path) =>
        list.change((all) => all.map((item, place) => (place === index ? next(item) : item)), at),
    };
  });
}
