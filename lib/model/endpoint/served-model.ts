import { LRUCache } from "lru-cache";
import { APIConnectionError } from "openai";
import { shared } from "../../shared.ts";
import { type Endpoint, isOpenAi } from "./endpoint.ts";
import { fetchListing, isOfKind } from "./model-names.ts";

type Served = Pick<Endpoint, "model" | "small">;

/** Models of up to 3 billion parameters were found to guess at numbers. Where that ends has not been measured. */
const isSmall = (parameters: number) => parameters < 3.5e9;

const WAIT_MS = 2000;
/** A server can be started again with another model, so its answer is renewed. Nobody waits for that. */
const RENEW_MS = 30_000;

async function askServer(endpoint: Endpoint): Promise<Served> {
  const listing = await fetchListing(endpoint, AbortSignal.timeout(WAIT_MS)).catch((error) => {
    // A server that is down or still loading is asked again at the next call. One that gives no list is not.
    if (error instanceof APIConnectionError || error.status === 503) throw error;
    return [];
  });
  // A server with one model answers to any name.
  const served = listing.find(({ id }) =>
    endpoint.model && listing.length > 1 ? id === endpoint.model : isOfKind("chat", id),
  );
  return { model: served?.id, small: served?.meta && isSmall(served.meta.n_params) };
}

const answers = () =>
  shared(
    "served-models",
    () =>
      new LRUCache<string, Served, Endpoint>({
        max: 10,
        ttl: RENEW_MS,
        allowStale: true,
        allowStaleOnFetchRejection: true,
        fetchMethod: (_key, _stale, { context }) => askServer(context),
      }),
  );

/** The endpoint with its model's name and whether that is small, as its server lists them, where the owner has not said. */
export async function withServedModel(endpoint: Endpoint): Promise<Endpoint> {
  if (isOpenAi(endpoint)) return endpoint;
  const served = await answers().fetch(`${endpoint.baseUrl} ${endpoint.model}`, { context: endpoint });
  return { ...endpoint, model: endpoint.model ?? served?.model, small: endpoint.small ?? served?.small };
}
