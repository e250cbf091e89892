import {
  type ChoiceView,
  decidingVariables,
  type EndpointView,
  keyless,
  readChoice,
  requireSettingsDecide,
  storeChoice,
  viewOf,
} from "./choice.ts";
import type { Endpoint } from "./endpoint/endpoint.ts";
import { storedJudge } from "./judge.ts";
import { type CatalogueEntry, catalogue, defaultEntry } from "./local/catalogue.ts";
import { startPreparation, stopPreparation } from "./local/preparation.ts";
import { catalogueSource, isOnMachine, parseSource } from "./local/source.ts";
import { type ModelStatus, modelStatus } from "./status.ts";

export interface Offer extends CatalogueEntry {
  downloaded: boolean;
  inUse: boolean;
  proposed: boolean;
}

/** What the owner's Settings page shows. It holds no key. */
export interface ModelSettings {
  status: ModelStatus;
  /** Absent when the choice cannot be read; the status then says why. */
  choice?: ChoiceView;
  judge?: EndpointView;
  variables: string[];
  offers: Offer[];
}

export function modelSettings(): ModelSettings {
  const status = modelStatus();
  const variables = decidingVariables();
  const judge = storedJudge();
  return {
    status,
    judge: judge && keyless(judge),
    choice: status.failure ? undefined : viewOf(readChoice()),
    variables,
    offers: variables.length > 0 ? [] : offers(status),
  };
}

function offers({ ready, name }: ModelStatus): Offer[] {
  return catalogue().chat.map((entry) => ({
    ...entry,
    downloaded: isOnMachine(catalogueSource(entry)),
    inUse: ready && readChoice().adapter === "embedded" && name === entry.name,
    proposed: entry === defaultEntry(),
  }));
}

/** The endpoints in use, for a record that is passed around: no key, no path, and no extra body, which may hold a secret. */
export function publicEndpoints() {
  const [choice, judge] = [readChoice(), storedJudge()];
  return {
    endpoint: choice.adapter === "endpoint" ? publicPart(choice.endpoint) : undefined,
    judge: judge && publicPart(judge),
  };
}

function publicPart(endpoint: Endpoint) {
  const { baseUrl, model, embeddingModel, temperature, reasoningEffort, jsonMode, contextTokens } = endpoint;
  const host = new URL(baseUrl).hostname;
  return { host, model, embeddingModel, temperature, reasoningEffort, jsonMode, contextTokens };
}

/** The model in use goes on answering until this one is ready, so a slip or a failed download costs nothing. */
export function switchToEmbedded(given: string): void {
  requireSettingsDecide();
  const source = parseSource(given);
  const store = () => storeChoice({ adapter: "embedded", source: source.id });
  if (isOnMachine(source)) {
    store();
    stopPreparation();
  } else {
    startPreparation(source.id, store);
  }
}

export function switchToEndpoint(endpoint: Endpoint): void {
  storeChoice({ adapter: "endpoint", endpoint });
  stopPreparation();
}
