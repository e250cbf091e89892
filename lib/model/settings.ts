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
import { type CatalogueEntry, catalogue, entriesFor } from "./local/catalogue.ts";
import { thisMachine } from "./local/machine.ts";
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

export async function modelSettings(): Promise<ModelSettings> {
  const status = await modelStatus();
  const variables = decidingVariables();
  const judge = storedJudge();
  return {
    status,
    judge: judge && keyless(judge),
    choice: status.failure ? undefined : viewOf(readChoice()),
    variables,
    offers: variables.length > 0 ? [] : await offers(status),
  };
}

async function offers({ ready, adapter, name }: ModelStatus): Promise<Offer[]> {
  const [best] = entriesFor(await thisMachine());
  return catalogue().chat.map((entry) => ({
    ...entry,
    downloaded: isOnMachine(catalogueSource(entry)),
    inUse: ready && adapter === "embedded" && name === entry.name,
    proposed: entry === best,
  }));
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
