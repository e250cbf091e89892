import { mkdirSync } from "node:fs";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { dataPath, packagePath } from "../paths.ts";
import { shared } from "../shared.ts";

/** The database, opened and migrated on first use. Its transactions must be synchronous. */
export function db() {
  return shared("db", () => {
    mkdirSync(dataPath(), { recursive: true, mode: 0o700 });
    const client = new Database(dataPath("practicum.db"));
    client.pragma("journal_mode = WAL");
    // A line that has been acknowledged survives a power cut too.
    client.pragma("synchronous = FULL");
    client.pragma("foreign_keys = ON");
    const database = drizzle({ client, casing: "snake_case" });
    migrate(database, { migrationsFolder: packagePath("drizzle") });
    return database;
  });
}
