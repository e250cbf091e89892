import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { promptVersion } from "../../engines/prompt-file.ts";
import { readChoice } from "../../model/choice.ts";
import type { Model } from "../../model/model.ts";
import { packagePath } from "../../paths.ts";
import type { Plan } from "./plan.ts";

/** What an experiment's results depend on, besides its plan. */
export type Provenance = ReturnType<typeof provenanceOf>;

export function provenanceOf(plan: Plan, { info }: Model) {
  const languages = new Set(plan.cases.map((entry) => plan.lang ?? entry.case.lang));
  const manifest: unknown = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  return {
    model: info.name,
    modelSettings: modelSettings(info.name),
    promptVersion: [...languages].map(promptVersion).join(" "),
    productVersion: z.object({ version: z.string() }).parse(manifest).version,
  };
}

/** Whether sessions played now can stand beside those played then. */
export function isComparable(then: Provenance, now: Provenance): boolean {
  // The model's name is left out: an endpoint that was given none only learns it with its first call.
  const conditions = ({ modelSettings, promptVersion }: Provenance) =>
    JSON.stringify([modelSettings, promptVersion]);
  return conditions(then) === conditions(now);
}

/** A record is passed around, so it has no key, no path and no extra body, which might hold a secret. */
function modelSettings(
  name: string,
): { adapter: Model["info"]["adapter"] } & Record<string, string | number | undefined> {
  const choice = readChoice();
  if (choice.adapter === "embedded") return { adapter: "embedded", model: basename(name) };
  const { baseUrl, model, embeddingModel, temperature, reasoningEffort, jsonMode, contextTokens } =
    choice.endpoint;
  const host = new URL(baseUrl).hostname;
  return {
    adapter: "endpoint",
    host,
    model,
    embeddingModel,
    temperature,
    reasoningEffort,
    jsonMode,
    contextTokens,
  };
}
