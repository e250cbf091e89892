import { renameSync, rmSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { Problem } from "../problem.ts";

/** Reads a database file without changing it. */
export function inspect<Value>(path: string, read: (client: Database.Database) => Value): Value {
  let client: Database.Database | undefined;
  try {
    client = new Database(path, { readonly: true });
    return read(client);
  } catch (error) {
    if (error instanceof Database.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code)) {
      throw new Problem("invalid_input", `${path} is damaged, or is not a database.`);
    }
    throw error;
  } finally {
    client?.close();
  }
}

/** Copies a database as it stands at one moment, even while it is written to. No half copy is ever left. */
export function snapshot(from: string, to: string): void {
  const partial = `${to}.${process.pid}.partial`;
  try {
    // SQLite fills an empty file, so the copy is private from its first byte.
    writeFileSync(partial, "", { mode: 0o600 });
    inspect(from, (client) => client.prepare("VACUUM INTO ?").run(partial));
    renameSync(partial, to);
  } finally {
    rmSync(partial, { force: true });
  }
}
