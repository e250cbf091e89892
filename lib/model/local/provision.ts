import { isProblem } from "../../problem.ts";
import { catalogue, defaultEntry } from "./catalogue.ts";
import type { Purpose } from "./convert/convert.ts";
import type { LocalModel } from "./local-model.ts";
import type { ModelProgress, Watch } from "./progress.ts";
import { catalogueSource, isOnMachine, parseSource, type Source } from "./source.ts";

/** The model that `source` names if it is on this machine. With none, the default, or else a former default. */
export function findModel(source?: string): LocalModel | undefined {
  const unnamed = [defaultEntry(), ...catalogue().chat.filter((entry) => entry.former_default)];
  return (source ? [parseSource(source)] : unnamed.map(catalogueSource)).find(isOnMachine)?.model;
}

/** As `findModel`, but one that is missing is downloaded. No other model ever takes its place. */
export async function provisionModel(
  given: string | undefined,
  watch: Watch<ModelProgress> = {},
): Promise<LocalModel> {
  const found = findModel(given);
  if (found) return found;
  const source = given ? parseSource(given) : catalogueSource(defaultEntry());
  try {
    return await installed(source, "chat", watch);
  } catch (error) {
    const fallback = catalogue().chat.find((entry) => entry.source === source.id)?.fallback;
    if (!fallback || !isProblem(error) || error.code !== "model_unknown") throw error;
    const notice = `The model hub refused the ready file of ${source.model.name}, so Practicum is getting the original (${fallback.download_gb} GB) to convert.`;
    return installed(catalogueSource(fallback), "chat", watch, [notice]);
  }
}

/** The sentence encoder. It is small, so it is downloaded without asking, when first needed. */
export function provisionEmbedder(): Promise<LocalModel> {
  return installed(catalogueSource(catalogue().embedding), "embedding", {});
}

async function installed(
  source: Source,
  purpose: Purpose,
  { signal, onProgress }: Watch<ModelProgress>,
  notices: string[] = [],
): Promise<LocalModel> {
  if (isOnMachine(source)) return source.model;
  const { name } = source.model;
  // Loaded late: most starts find their model in place, and need neither a downloader nor a converter.
  const { install } = await import("./install.ts");
  await install(source, purpose, { signal, onProgress: (step) => onProgress?.({ ...step, name, notices }) });
  return source.model;
}
