import { Problem } from "../problem.ts";
import { shared } from "../shared.ts";
import { readChoice } from "./choice.ts";
import { createEmbeddedModel } from "./embedded/embedded-model.ts";
import type { Endpoint } from "./endpoint/endpoint.ts";
import { createEndpointModel } from "./endpoint/endpoint-model.ts";
import { withServedModel } from "./endpoint/served-model.ts";
import { storedJudge } from "./judge.ts";
import { startPreparation } from "./local/preparation.ts";
import type { ModelProgress } from "./local/progress.ts";
import { findModel, provisionModel } from "./local/provision.ts";
import type { Model } from "./model.ts";
import { type Roles, rolesOf } from "./roles.ts";

export { modelStatus } from "./status.ts";

/** The chosen models, by role. It never downloads: one that is not on this machine is the problem `model_not_ready`. */
export async function currentRoles(): Promise<Roles> {
  const judge = storedJudge();
  return rolesOf(await clientModel(), judge && (await endpointModel(judge)));
}

const endpointModel = async (endpoint: Endpoint) =>
  instance(await withServedModel(endpoint), createEndpointModel);

async function clientModel(): Promise<Model> {
  const choice = readChoice();
  if (choice.adapter === "endpoint") return endpointModel(choice.endpoint);
  const local = findModel(choice.source);
  if (!local) throw new Problem("model_not_ready");
  return instance(local, createEmbeddedModel);
}

/** The same, with the model downloaded first if need be. For the command line and the library. */
export async function loadRoles(onProgress?: (progress: ModelProgress) => void): Promise<Roles> {
  const choice = readChoice();
  if (choice.adapter === "embedded") await provisionModel(choice.source, { onProgress });
  return currentRoles();
}

/** Starts to download the chosen model in the background. `modelStatus` says how that goes. */
export function prepareModel(): void {
  const choice = readChoice();
  if (choice.adapter === "embedded") startPreparation(choice.source);
}

/** One model for each choice, so that every session shares its queue and its loaded weights. */
function instance<Settings>(settings: Settings, create: (settings: Settings) => Model): Model {
  const models = shared("models", () => new Map<string, Model>());
  const key = JSON.stringify(settings);
  const model = models.get(key) ?? create(settings);
  models.set(key, model);
  return model;
}
