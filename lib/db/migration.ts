import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { packagePath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { inspect, snapshot } from "./database-file.ts";

/** Where a database stands against these migrations. One from a newer Practicum is refused. */
export function ageOf(
  path: string,
  migrationsFolder = packagePath("drizzle"),
): "empty" | "older" | "current" {
  const applied = existsSync(path) ? inspect(path, lastMigration) : 0;
  const latest = Math.max(...readMigrationFiles({ migrationsFolder }).map((each) => each.folderMillis));
  if (applied > latest) {
    throw new Problem(
      "conflict",
      `${path} was made by a newer version of Practicum, and has been left as it is. Upgrade Practicum to use it.`,
    );
  }
  if (applied === 0) return "empty";
  return applied < latest ? "older" : "current";
}

function lastMigration(client: Database.Database): number {
  if (!client.prepare("SELECT 1 FROM sqlite_schema WHERE name = '__drizzle_migrations'").get()) return 0;
  return Number(client.prepare("SELECT max(created_at) FROM __drizzle_migrations").pluck().get());
}

/** A new place for a copy of this database, in the `backups` folder beside it. */
export function safekeepingPath(path: string, reason: string): string {
  const folder = join(dirname(path), "backups");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, `${reason}-${new Date().toISOString().replaceAll(":", "-")}.db`);
}

/** Brings a database up to date, after backing it up. */
export function upgrade(path: string, migrationsFolder = packagePath("drizzle")): void {
  const age = ageOf(path, migrationsFolder);
  if (age === "older") snapshot(path, safekeepingPath(path, "before-upgrade"));
  const client = new Database(path);
  try {
    client.pragma("journal_mode = WAL");
    // A migration rebuilds a table by dropping it, which would cascade. Its own pragma does nothing, since
    // drizzle runs it inside a transaction.
    client.pragma("foreign_keys = OFF");
    if (age !== "current") migrate(drizzle({ client }), { migrationsFolder });
  } finally {
    client.close();
  }
}
