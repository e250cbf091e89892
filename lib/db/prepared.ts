/** A query that is built and compiled on first use. Building one costs several times what running it does. */
export function prepared<Query>(build: () => { prepare(): Query }): () => Query {
  let query: Query | undefined;
  return () => (query ??= build().prepare());
}
