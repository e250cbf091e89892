import { readFileSync } from "node:fs";
import { z } from "zod";
import { promptVersion } from "../../engines/prompt-file.ts";
import { readChoice } from "../../model/choice.ts";
import type { Endpoint } from "../../model/endpoint/endpoint.ts";
import { storedJudge } from "../../model/judge.ts";
import type { Model } from "../../model/model.ts";
import { packagePath } from "../../paths.ts";
import type { Plan } from "./plan.ts";

/** What an experiment's results depend on, besides its plan. */
export type Provenance = ReturnType<typeof provenanceOf>;

export function provenanceOf(plan: Plan, { info }: Model) {
  const languages = new Set(plan.cases.map((entry) => plan.lang ?? entry.case.lang));
  const manifest: unknown = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const [choice, judge] = [readChoice(), storedJudge()];
  return {
    model: info.name,
    endpoint: choice.adapter === "endpoint" ? publicSettings(choice.endpoint) : undefined,
    judge: judge && publicSettings(judge),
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

/** A record is passed around, so it has no key, no path and no extra body, which might hold a secret. */
function publicSettings({
  baseUrl,
  model,
  embeddingModel,
  temperature,
  reasoningEffort,
  jsonMode,
  contextTokens,
}: Endpoint) {
  const host = new URL(baseUrl).hostname;
  return { host, model, embeddingModel, temperature, reasoningEffort, jsonMode, contextTokens };
}
