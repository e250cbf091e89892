import { z } from "zod";
import { Problem } from "../../problem.ts";
import { DEFAULT_QUANTIZATION, type HubName } from "./source.ts";

const OTHER_WAYS =
  "You can also use a provider's key, a model server on your own network, or a GGUF file: " +
  "choose one in Settings, or set OPENAI_API_KEY, OPENAI_BASE_URL or PRACTICUM_MODEL.";
const LISTING_TIMEOUT_MS = 20_000;
/** The hub answers 401 for a repository that does not exist, as for a private one. */
const REFUSALS = [401, 403, 404, 451];

const listingSchema = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    size: z.number().default(0),
    oid: z.hex(),
    lfs: z.object({ oid: z.hex() }).nullish(),
  }),
);

export interface HubFile {
  repository: string;
  name: string;
  url: string;
  size: number;
  /** The hub knows a large file by its SHA-256, and a small one by git's hash of it. */
  digest: { kind: "sha256" | "git"; hex: string };
}

const hubUrl = () => (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");

export const downloadFailed = (cause: string) => new Problem("model_download", `${cause} ${OTHER_WAYS}`);

/** The problem for an answer that is not a success: `model_unknown` when asking again would not help. */
export function hubProblem(repository: string, status: number): Problem {
  if (!REFUSALS.includes(status)) {
    return downloadFailed(`The model hub answered with an error (HTTP ${status}). Try again later.`);
  }
  const cause = `The model hub refused ${repository} (HTTP ${status}): it is misspelt, private or blocked here.`;
  return new Problem("model_unknown", `${cause} ${OTHER_WAYS}`);
}

/** The files at the top of a repository. */
export async function listFiles(repository: string): Promise<HubFile[]> {
  const response = await fetch(`${hubUrl()}/api/models/${repository}/tree/main`, {
    signal: AbortSignal.timeout(LISTING_TIMEOUT_MS),
  }).catch(() => {
    throw downloadFailed("The model hub cannot be reached. Check this machine's network, then try again.");
  });
  const listing = listingSchema.safeParse(await response.json().catch(() => undefined));
  if (!response.ok) throw hubProblem(repository, response.status);
  if (!listing.success) {
    throw downloadFailed("Something other than the model hub answered, such as a network's sign-in page.");
  }
  // Names become paths on this machine, so only plain ones are kept.
  return listing.data
    .filter(({ type, path }) => type === "file" && /^\w[\w.+-]*$/.test(path))
    .map(({ path, size, oid, lfs }) => ({
      repository,
      name: path,
      url: `${hubUrl()}/${repository}/resolve/main/${path}`,
      size,
      digest: lfs ? { kind: "sha256", hex: lfs.oid } : { kind: "git", hex: oid },
    }));
}

const SETTINGS =
  /^(config\.json|tokenizer(_config)?\.json|chat_template\.jinja|model\.safetensors\.index\.json)$/;
const WEIGHTS = /^model(-\d+-of-\d+)?\.safetensors$/;

/** What to download of a repository: a GGUF file if it has any, or else what a conversion needs. */
export function filesToFetch(
  { repository, quantization }: HubName,
  files: HubFile[],
): { gguf: HubFile } | { settings: HubFile[]; weights: HubFile[] } {
  const ggufs = files.filter(({ name }) => name.endsWith(".gguf"));
  const weights = files.filter(({ name }) => WEIGHTS.test(name));
  const ending = new RegExp(`[.-]${quantization ?? DEFAULT_QUANTIZATION}\\.gguf$`, "i");
  const only = ggufs.length === 1 && !quantization ? ggufs[0] : undefined;
  const gguf = ggufs.find(({ name }) => ending.test(name)) ?? only;
  if (gguf) return { gguf };
  if (weights.length > 0 && !quantization) {
    return { settings: files.filter(({ name }) => SETTINGS.test(name)), weights };
  }
  const cause =
    ggufs.length > 0
      ? `has no single ${quantization ?? DEFAULT_QUANTIZATION} file. Add the ending of one that it has, as in ` +
        `${repository}:Q8_0. It has ${ggufs.map(({ name }) => name).join(", ")}.`
      : `has no GGUF file${quantization ? "" : " and no safetensors weights"}.`;
  throw new Problem("invalid_input", `${repository} ${cause}`, "source");
}
