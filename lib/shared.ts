/**
 * One value for the whole process. Next.js evaluates a module once for pages, once for route handlers
 * and never shares either with the command line that started it, so module variables are not enough.
 */
export function shared<Value>(name: string, create: () => Value): Value {
  const registry = globalThis as unknown as Record<symbol, Value | undefined>;
  const key = Symbol.for(`practicum.${name}`);
  registry[key] ??= create();
  return registry[key];
}
