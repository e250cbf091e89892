import { isProblem, Problem } from "../../problem.ts";
import { catalogue, entriesFor } from "./catalogue.ts";
import type { Purpose } from "./convert/convert.ts";
import type { LocalModel } from "./local-model.ts";
import { thisMachine } from "./machine.ts";
import type { ModelProgress, Watch } from "./progress.ts";
import { catalogueSource, isOnMachine, parseSource, type Source } from "./source.ts";

/** The model that `source` names or, with none, the best of the catalogue's, if it is on this machine. */
export function findModel(source?: string): LocalModel | undefined {
  const proposable = catalogue().chat.filter((entry) => entry.proposed_for.length > 0);
  const sources = source ? [parseSource(source)] : proposable.map(catalogueSource);
  return sources.find(isOnMachine)?.model;
}

/** The model that `source` names or, with none, the best for this machine that the hub will give. */
export async function provisionModel(
  source: string | undefined,
  watch: Watch<ModelProgress> = {},
): Promise<LocalModel> {
  const found = findModel(source);
  if (found) return found;
  const sources = source ? [parseSource(source)] : entriesFor(await thisMachine()).map(catalogueSource);
  return firstGiven(sources, "chat", watch);
}

/** The sentence encoder. It is small, so it is downloaded without asking, when first needed. */
export function provisionEmbedder(): Promise<LocalModel> {
  return firstGiven([catalogueSource(catalogue().embedding)], "embedding", {});
}

async function firstGiven(
  [source, ...others]: Source[],
  purpose: Purpose,
  watch: Watch<ModelProgress>,
  notices: string[] = [],
): Promise<LocalModel> {
  if (!source) throw new Problem("model_not_ready", "The catalogue has no model for this machine.");
  if (isOnMachine(source)) return source.model;
  const { name } = source.model;
  // Loaded late: most starts find their model in place, and need neither a downloader nor a converter.
  const { install } = await import("./install.ts");
  try {
    await install(source, purpose, {
      signal: watch.signal,
      onProgress: (step) => watch.onProgress?.({ ...step, name, notices }),
    });
    return source.model;
  } catch (error) {
    const [next] = others;
    if (!next || !isProblem(error) || error.code !== "model_unknown") throw error;
    const notice = `The model hub refused ${name}, so Practicum went on to ${next.model.name}.`;
    return firstGiven(others, purpose, watch, [...notices, notice]);
  }
}
