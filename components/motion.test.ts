import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../lib/paths.ts";

const MOVING = /[^\s"'`]*\b(?:animate|transition)-[^\s"'`]+/g;

test("every animation and transition is for those who have not asked for less motion", () => {
  const classes = ["app", "components"].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true })
      .filter((file) => file.endsWith(".tsx"))
      .flatMap((file) => readFileSync(packagePath(folder, file), "utf8").match(MOVING) ?? []),
  );
  expect(classes).toContain("motion-safe:animate-unlock");
  expect(classes.filter((name) => !name.startsWith("motion-safe:"))).toEqual([]);
});
