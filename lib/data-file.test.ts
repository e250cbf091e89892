import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dataNames } from "./data-file.ts";
import { dataPath, packagePath } from "./paths.ts";
import { shared } from "./shared.ts";

test("what a file manager or an editor leaves in a data folder is passed over", () => {
  shared("package-root", dataPath);
  mkdirSync(packagePath("data", "styles"), { recursive: true });
  for (const file of ["warm.yaml", "cold.yaml", ".DS_Store", "._warm.yaml", "warm.yaml~"]) {
    writeFileSync(packagePath("data", "styles", file), "");
  }
  expect(dataNames("styles")).toEqual(["cold", "warm"]);
});
