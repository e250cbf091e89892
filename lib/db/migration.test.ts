import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { dataPath, packagePath } from "../paths.ts";
import { inspect } from "./database-file.ts";
import { upgrade } from "./migration.ts";

/** A database of today's version with one class in it, and the migrations of a version that adds this SQL. */
function install(name, sql) {
  const folder = dataPath(name);
  mkdirSync(folder);
  const path = join(folder, "practicum.db");
  upgrade(path);
  new Database(path)
    .exec("INSERT INTO classes VALUES ('c', 'CBT 1', NULL, 0)")
    .exec("INSERT INTO invitations VALUES ('code', 'c', 'Ann', 'ann@example.org', 0)")
    .close();

  const next = join(folder, "next");
  cpSync(packagePath("drizzle"), next, { recursive: true });
  const journalPath = join(next, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalPath, "utf8"));
  journal.entries.push({ tag: "next", when: journal.entries.at(-1).when + 1, breakpoints: true });
  writeFileSync(journalPath, JSON.stringify(journal));
  writeFileSync(join(next, "next.sql"), sql.join("\n--> statement-breakpoint\n"));
  return { folder, path, next };
}

const column = (path, query) => inspect(path, (client) => client.prepare(query).pluck().all());

test("an upgrade backs up first, and an ordinary start does not", () => {
  const { folder, path, next } = install("upgraded", ["UPDATE classes SET name = 'Renamed'"]);
  upgrade(path);
  upgrade(path, next);
  upgrade(path, next);
  const backups = readdirSync(join(folder, "backups")).map((file) => join(folder, "backups", file));
  expect([...backups, path].flatMap((file) => column(file, "SELECT name FROM classes"))).toEqual([
    "CBT 1",
    "Renamed",
  ]);
});

test("rebuilding a table keeps the rows that refer to it", () => {
  const { path, next } = install("rebuilt", [
    "PRAGMA foreign_keys=OFF",
    "CREATE TABLE __new_classes AS SELECT * FROM classes",
    "DROP TABLE classes",
    "ALTER TABLE __new_classes RENAME TO classes",
  ]);
  upgrade(path, next);
  expect(column(path, "SELECT name FROM invitations")).toEqual(["Ann"]);
});

test("a database from a newer version is refused, byte for byte untouched", () => {
  const { path, next } = install("newer", ["CREATE TABLE novelty (id)"]);
  upgrade(path, next);
  const before = readFileSync(path);
  expect(() => upgrade(path)).toThrow("newer version of Practicum");
  expect(readFileSync(path).equals(before)).toBe(true);
});
