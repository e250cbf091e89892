import { dataFiles, dataNames } from "../data-file.ts";
import { shared } from "../shared.ts";
import { type Case, caseSchema } from "./case.ts";

/** The cases that ship with Practicum, in the order of their ids. */
export function builtInCases(): { id: string; case: Case }[] {
  return shared("built-in-cases", () => {
    const read = dataFiles(caseSchema);
    return dataNames("cases").map((id) => ({ id, case: read(`cases/${id}.yaml`) }));
  });
}
