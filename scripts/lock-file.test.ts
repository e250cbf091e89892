import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const packages = Object.entries(JSON.parse(readFileSync("package-lock.json", "utf8")).packages);

test("the lock file names no registry address, so it installs from any mirror", () => {
  expect(packages.length).toBeGreaterThan(100);
  expect(packages.filter(([, entry]) => entry.resolved).map(([name]) => name)).toEqual([]);
});
