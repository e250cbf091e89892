import type { Language } from "../language.ts";
import { type Failure, Problem, toFailure } from "../problem.ts";
import { readChoice } from "./choice.ts";
import { type Endpoint, isOpenAi, OPENAI_MODEL } from "./endpoint/endpoint.ts";
import { type CatalogueEntry, catalogue, entriesFor } from "./local/catalogue.ts";
import { thisMachine } from "./local/machine.ts";
import { latestPreparation, type Preparation } from "./local/preparation.ts";
import { findModel } from "./local/provision.ts";
import { catalogueSource, parseSource, type Source } from "./local/source.ts";
import type { ModelInfo } from "./model.ts";

/** What a page says about the model. It holds no key, but a failure may name a path, which is for the owner. */
export interface ModelStatus {
  ready: boolean;
  name: string;
  adapter: ModelInfo["adapter"];
  languages?: Language[];
  /** What would make it ready. Absent when it is, or when the choice itself is at fault. */
  needs?: "download" | "conversion";
  /** The catalogue's entry for the download, with its size and licence. */
  proposal?: CatalogueEntry;
  /** The latest download. It may be of another model, which takes over once it is ready. */
  preparation?: Preparation;
  /** Why the choice cannot be used, such as a file that has gone. */
  failure?: Failure;
}

/** Loads no weights and makes no request, so any page may ask. */
export async function modelStatus(): Promise<ModelStatus> {
  // Copied first, so that a download which ends meanwhile is never seen as over with its model still missing.
  const preparation = structuredClone(latestPreparation());
  return { ...(await choiceStatus()), preparation };
}

async function choiceStatus(): Promise<ModelStatus> {
  try {
    const choice = readChoice();
    return choice.adapter === "endpoint"
      ? endpointStatus(choice.endpoint)
      : await embeddedStatus(choice.source);
  } catch (error) {
    return { ready: false, name: "No model", adapter: "embedded", failure: toFailure(error) };
  }
}

function endpointStatus(endpoint: Endpoint): ModelStatus {
  const unnamed = isOpenAi(endpoint) ? OPENAI_MODEL : `The model at ${new URL(endpoint.baseUrl).host}`;
  return { ready: true, adapter: "endpoint", name: endpoint.model ?? unnamed };
}

async function embeddedStatus(chosen: string | undefined): Promise<ModelStatus> {
  const found = findModel(chosen);
  if (found) return { ready: true, adapter: "embedded", name: found.name, languages: found.languages };

  const { kind, id, model } = chosen ? parseSource(chosen) : await proposedSource();
  return {
    ready: false,
    adapter: "embedded",
    name: model.name,
    languages: model.languages,
    needs: kind === "hub" ? "download" : "conversion",
    proposal: catalogue().chat.find((entry) => entry.source === id),
  };
}

/** The best entry for this machine, or the one that a download went on to when the hub refused that. */
async function proposedSource(): Promise<Source> {
  const entries = entriesFor(await thisMachine());
  const preparation = latestPreparation();
  const reached = preparation?.source ? undefined : preparation?.progress?.name;
  const entry = entries.find(({ name }) => name === reached) ?? entries[0];
  if (!entry) throw new Problem("model_not_ready", "The catalogue has no model for this machine.");
  return catalogueSource(entry);
}
