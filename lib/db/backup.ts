import { existsSync, renameSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Problem } from "../problem.ts";
import { lockDataFolder } from "../server/lock.ts";
import { databasePath } from "./connection.ts";
import { inspect, snapshot } from "./database-file.ts";
import { ageOf, safekeepingPath } from "./migration.ts";

/** Copies the database to a new file. It only reads, so it is safe beside a server of any version. */
export function backUp(file: string): void {
  const to = resolve(file);
  if (!existsSync(databasePath())) {
    throw new Problem("not_found", `There is no database at ${databasePath()}. Check PRACTICUM_DATA_DIR.`);
  }
  if (existsSync(to)) throw new Problem("invalid_input", `${file} exists already. Give a new file's name.`);
  if (!statSync(dirname(to), { throwIfNoEntry: false })?.isDirectory()) {
    throw new Problem("invalid_input", `There is no folder ${dirname(to)}.`);
  }
  try {
    snapshot(databasePath(), to);
  } catch (error) {
    if (!(error instanceof Error && "code" in error) || error.name === "Problem") throw error;
    throw new Problem("storage", `${file} could not be written (${error.code}).`);
  }
}

/** Puts a backup in the database's place. It gives the path at which the replaced database is kept. */
export function restore(file: string): string | undefined {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Problem("invalid_input", `There is no file ${file}.`);
  }
  if (ageOf(file) === "empty") throw new Problem("invalid_input", `${file} is not a Practicum backup.`);
  if (inspect(file, (client) => client.pragma("quick_check", { simple: true })) !== "ok") {
    throw new Problem("invalid_input", `${file} is damaged.`);
  }
  lockDataFolder();
  const path = databasePath();
  const incoming = `${path}.restored`;
  snapshot(file, incoming);
  // The old files are moved, not read: damage to them is a likely reason for restoring.
  const kept = existsSync(path) ? safekeepingPath(path, "before-restore") : undefined;
  const aside = kept ?? safekeepingPath(path, "left-over");
  for (const suffix of ["", "-wal", "-shm"]) {
    if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
  }
  renameSync(incoming, path);
  return kept;
}
