import type { Language } from "../language.ts";
import { type Failure, toFailure } from "../problem.ts";
import { decidingVariables, readChoice } from "./choice.ts";
import { type Endpoint, isOpenAi, OPENAI_MODEL } from "./endpoint/endpoint.ts";
import { type CatalogueEntry, defaultEntry, entryNamed } from "./local/catalogue.ts";
import { latestPreparation, type Preparation } from "./local/preparation.ts";
import { findModel } from "./local/provision.ts";
import { catalogueSource, parseSource } from "./local/source.ts";

/** What a page says about the model. It holds no key, but a failure may name a path, which is for the owner. */
export interface ModelStatus {
  ready: boolean;
  name: string;
  /** Whether it can read a line while that is being typed. */
  readsAhead: boolean;
  languages?: Language[];
  /** What would make it ready. Absent when it is, or when the choice itself is at fault. */
  needs?: "download" | "conversion";
  /** The catalogue's entry for the download, with its size and licence. */
  proposal?: CatalogueEntry;
  /** Set while a model that falls short is in use: what it fails, and the better one if Settings can switch to it. */
  outdated?: { shortfall: string; upgrade?: CatalogueEntry };
  /** The latest download. It may be of another model, which takes over once it is ready. */
  preparation?: Preparation;
  /** Why the choice cannot be used, such as a file that has gone. */
  failure?: Failure;
}

/** Loads no weights and makes no request, so any page may ask. */
export function modelStatus(): ModelStatus {
  return { ...choiceStatus(), preparation: structuredClone(latestPreparation()) };
}

function choiceStatus(): ModelStatus {
  try {
    const choice = readChoice();
    return choice.adapter === "endpoint" ? endpointStatus(choice.endpoint) : embeddedStatus(choice.source);
  } catch (error) {
    return { ready: false, name: "No model", readsAhead: false, failure: toFailure(error) };
  }
}

function endpointStatus(endpoint: Endpoint): ModelStatus {
  const unnamed = isOpenAi(endpoint) ? OPENAI_MODEL : `The model at ${new URL(endpoint.baseUrl).host}`;
  return { ready: true, readsAhead: false, name: endpoint.model ?? unnamed };
}

function embeddedStatus(chosen: string | undefined): ModelStatus {
  const found = findModel(chosen);
  if (found) {
    const { name, languages } = found;
    const shortfall = entryNamed(name)?.shortfall;
    const upgrade = decidingVariables().length > 0 ? undefined : defaultEntry();
    return {
      ready: true,
      readsAhead: true,
      name,
      languages,
      outdated: shortfall ? { shortfall, upgrade } : undefined,
    };
  }
  const { kind, model } = chosen ? parseSource(chosen) : catalogueSource(defaultEntry());
  return {
    ready: false,
    readsAhead: true,
    name: model.name,
    languages: model.languages,
    needs: kind === "hub" ? "download" : "conversion",
    proposal: entryNamed(model.name),
  };
}
