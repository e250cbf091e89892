import { mkdirSync } from "node:fs";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { dataPath } from "../paths.ts";
import { shared } from "../shared.ts";
import { upgrade } from "./migration.ts";

export const databasePath = () => dataPath("practicum.db");

/** The database, opened and migrated on first use. Its transactions must be synchronous. */
export function db() {
  return shared("db", () => {
    mkdirSync(dataPath(), { recursive: true, mode: 0o700 });
    upgrade(databasePath());
    const client = new Database(databasePath());
    // A line that has been acknowledged survives a power cut too.
    client.pragma("synchronous = FULL");
    client.pragma("foreign_keys = ON");
    // What is deleted is overwritten, and not just marked as free.
    client.pragma("secure_delete = ON");
    return drizzle({ client, casing: "snake_case" });
  });
}

/** Makes a write that changes nothing. SQLite opens a read-only file without a word, so only a write can tell. */
export function requireWritable(): void {
  db().$client.pragma("user_version = 0");
}
