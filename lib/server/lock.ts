import { mkdirSync } from "node:fs";
import Database from "better-sqlite3";
import { dataPath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { shared } from "../shared.ts";

/**
 * Two servers on one database would each answer the same open line. SQLite's file lock is used because the
 * system releases it however the process ends, so a crash leaves nothing to clean up.
 */
export function lockDataFolder(): void {
  shared("server-lock", () => {
    mkdirSync(dataPath(), { recursive: true, mode: 0o700 });
    try {
      return new Database(dataPath("server.lock"), { timeout: 0 }).exec("BEGIN EXCLUSIVE");
    } catch (error) {
      if (!(error instanceof Database.SqliteError) || error.code !== "SQLITE_BUSY") throw error;
      throw new Problem("conflict", `Another Practicum server is using ${dataPath()}. Stop it first.`);
    }
  });
}
