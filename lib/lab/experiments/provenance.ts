import { readFileSync } from "node:fs";
import { z } from "zod";
import { promptVersion } from "../../engines/prompt-file.ts";
import type { Roles } from "../../model/roles.ts";
import { publicEndpoints } from "../../model/settings.ts";
import { packagePath } from "../../paths.ts";
import type { Plan } from "./plan.ts";

/** What an experiment's results depend on, besides its plan. */
export type Provenance = ReturnType<typeof provenanceOf>;

export function provenanceOf(plan: Plan, { speaker }: Roles) {
  const languages = new Set(plan.cases.map((entry) => plan.lang ?? entry.case.lang));
  const manifest: unknown = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  return {
    model: speaker.info.name,
    ...publicEndpoints(),
    promptVersion: [...languages].map(promptVersion).join(" "),
    productVersion: z.object({ version: z.string() }).parse(manifest).version,
  };
}

/** Whether sessions played now can stand beside those played then. */
export function isComparable(then: Provenance, now: Provenance): boolean {
  // An endpoint's settings stand for its model: one that was given no name only learns it with its first call.
  const conditions = ({ endpoint, judge, promptVersion, model }: Provenance) =>
    JSON.stringify([endpoint ?? model, judge, promptVersion]);
  return conditions(then) === conditions(now);
}
