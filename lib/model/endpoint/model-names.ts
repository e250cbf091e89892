import { z } from "zod";
import { Problem } from "../../problem.ts";
import { Client } from "./client.ts";
import { type Endpoint, isOpenAi, OPENAI_MODEL } from "./endpoint.ts";
import { notAnApi } from "./provider-error.ts";
import { type Patience, withRetries } from "./retries.ts";

const OPENAI_EMBEDDING_MODEL = "text-embedding-3-small";

const listSchema = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

export function fetchModelNames(endpoint: Endpoint, patience: Patience): Promise<string[]> {
  return withRetries(patience, async ({ signal }) => {
    const list = listSchema.safeParse(await new Client(endpoint).get("/models", { signal })).data;
    if (!list) throw notAnApi();
    // Ollama lists null until a model has been pulled.
    return list.data?.map(({ id }) => id) ?? [];
  });
}

/** The names that are known without asking the server. */
export function knownNames(endpoint: Endpoint) {
  const atOpenAi = isOpenAi(endpoint);
  return {
    chat: endpoint.model ?? (atOpenAi ? OPENAI_MODEL : undefined),
    embedding: endpoint.embeddingModel ?? (atOpenAi ? OPENAI_EMBEDDING_MODEL : undefined),
  };
}

export async function firstListed(kind: "chat" | "embedding", endpoint: Endpoint, patience: Patience) {
  const names = await fetchModelNames(endpoint, patience);
  const name = names.find((candidate) => /embed/i.test(candidate) === (kind === "embedding"));
  if (name) return name;
  throw new Problem(
    "model_unknown",
    `The server lists no ${kind} model. The owner can name one in Settings.`,
  );
}
