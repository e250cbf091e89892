import { z } from "zod";
import { Problem } from "../../problem.ts";
import { Client } from "./client.ts";
import { type Endpoint, isOpenAi, OPENAI_MODEL } from "./endpoint.ts";
import { notAnApi } from "./provider-error.ts";
import { type Patience, withRetries } from "./retries.ts";

const OPENAI_EMBEDDING_MODEL = "text-embedding-3-small";

/** Only llama.cpp's server gives a model's size. */
const listedSchema = z.object({
  id: z.string(),
  meta: z.object({ n_params: z.number() }).optional().catch(undefined),
});
const listSchema = z.object({ data: z.array(listedSchema).nullable() });

export async function fetchListing(endpoint: Endpoint, signal: AbortSignal) {
  const list = listSchema.safeParse(await new Client(endpoint).get("/models", { signal })).data;
  if (!list) throw notAnApi();
  // Ollama lists null until a model has been pulled.
  return list.data ?? [];
}

export function fetchModelNames(endpoint: Endpoint, patience: Patience): Promise<string[]> {
  return withRetries(patience, async ({ signal }) =>
    (await fetchListing(endpoint, signal)).map(({ id }) => id),
  );
}

/** The names that are known without asking the server. */
export function knownNames(endpoint: Endpoint) {
  const atOpenAi = isOpenAi(endpoint);
  return {
    chat: endpoint.model ?? (atOpenAi ? OPENAI_MODEL : undefined),
    embedding: endpoint.embeddingModel ?? (atOpenAi ? OPENAI_EMBEDDING_MODEL : undefined),
  };
}

type Kind = "chat" | "embedding";

export const isOfKind = (kind: Kind, name: string) => /embed/i.test(name) === (kind === "embedding");

export async function firstListed(kind: Kind, endpoint: Endpoint, patience: Patience) {
  const names = await fetchModelNames(endpoint, patience);
  const name = names.find((candidate) => isOfKind(kind, candidate));
  if (name) return name;
  throw new Problem(
    "model_unknown",
    `The server lists no ${kind} model. The owner can name one in Settings.`,
  );
}
