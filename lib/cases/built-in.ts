import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { dataFiles } from "../data-file.ts";
import { packagePath } from "../paths.ts";
import { shared } from "../shared.ts";
import { type Case, caseSchema } from "./case.ts";

/** The cases that ship with Practicum, in the order of their ids. */
export function builtInCases(): { id: string; case: Case }[] {
  return shared("built-in-cases", () => {
    const read = dataFiles(caseSchema);
    return readdirSync(packagePath("data", "cases"))
      .filter((file) => file.endsWith(".yaml"))
      .sort()
      .map((file) => ({ id: basename(file, ".yaml"), case: read(`cases/${file}`) }));
  });
}
