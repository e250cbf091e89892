import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import type { z } from "zod";
import { packagePath } from "./paths.ts";
import { parseInput } from "./problem.ts";

/** A reader for the YAML files under `data/` that have one shape. Each is read and checked once. */
export function dataFiles<Schema extends z.ZodType>(schema: Schema): (path: string) => z.output<Schema> {
  const loaded = new Map<string, z.output<Schema>>();
  return (path) => {
    const value =
      loaded.get(path) ?? parseInput(schema, parse(readFileSync(packagePath("data", path), "utf8")));
    loaded.set(path, value);
    return value;
  };
}

/** The names of the YAML files in a folder under `data/`, in order. An editor's or a system's own files are passed over. */
export function dataNames(folder: string): string[] {
  return readdirSync(packagePath("data", folder))
    .flatMap((file) => /^([^.].*)\.yaml$/.exec(file)?.[1] ?? [])
    .sort();
}
