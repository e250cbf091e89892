import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { shared } from "./shared.ts";

/** A path inside the installed package, where `data/`, `drizzle/` and `dist/` are. */
export function packagePath(...parts: string[]): string {
  // The command line asks first, so Next's bundled copies, which have no true path of their own, get its answer.
  const root = shared("package-root", () => {
    const here = dirname(fileURLToPath(import.meta.url));
    return existsSync(join(here, "..", "package.json")) ? dirname(here) : process.cwd();
  });
  return join(/* turbopackIgnore: true */ root, ...parts);
}

/** A path in the data folder: the database, secrets and models. It lies outside the package. */
export function dataPath(...parts: string[]): string {
  const folder = process.env.PRACTICUM_DATA_DIR || envPaths("practicum", { suffix: "" }).data;
  return resolve(/* turbopackIgnore: true */ folder, ...parts);
}
