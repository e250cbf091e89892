import { createHash } from "node:crypto";
import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import untildify from "untildify";
import { dataPath } from "../../paths.ts";
import { Problem } from "../../problem.ts";
import { catalogue } from "./catalogue.ts";
import type { LocalModel } from "./local-model.ts";

export interface HubName {
  repository: string;
  /** Which of a repository's GGUF files is meant, such as `Q8_0`. */
  quantization?: string;
}

/** Where a model comes from, and the file that it is, or will be, on this machine. */
export type Source = { id: string; model: LocalModel } & (
  | { kind: "file" }
  | { kind: "folder" }
  | { kind: "hub"; hub: HubName }
);

const HUB_NAME = /^(?:hf:|https:\/\/huggingface\.co\/)?(\w[\w.-]*\/\w[\w.-]*)(?::(\w+))?\/?$/;
export const DEFAULT_QUANTIZATION = "Q4_K_M";

/** Reads what a user gave as a model: a GGUF file, a folder of safetensors, or a name on the hub. */
export function parseSource(given: string): Source {
  // Windows puts quotes round a copied path.
  const text = given.trim().replace(/^(["'])(.*)\1$/, "$2");
  const path = resolve(/* turbopackIgnore: true */ untildify(text));
  if (text && existsSync(path)) return ownSource(path);
  const [, repository, quantization] = HUB_NAME.exec(text) ?? [];
  if (repository && !/\.(gguf|safetensors)$/i.test(repository)) {
    return hubSource({ repository, quantization: quantization?.toUpperCase() });
  }
  throw invalid(
    `There is no file or folder at ${path}, and "${text}" is not a hub name such as owner/model.`,
  );
}

function hubSource(hub: HubName): Source {
  const { repository, quantization = DEFAULT_QUANTIZATION } = hub;
  const id = quantization === DEFAULT_QUANTIZATION ? repository : `${repository}:${quantization}`;
  const { chat, embedding } = catalogue();
  const isNamed = (source?: string) => source?.toLowerCase() === id.toLowerCase();
  // An entry's two sources hold the same model, so they share one file.
  const entry = [...chat, embedding].find(({ source }) => isNamed(source));
  const converted = chat.find(({ fallback }) => isNamed(fallback?.source));
  const known = entry ?? converted;
  const path = dataPath("models", `${(known?.source ?? id).toLowerCase().replace(/[/:]/g, "--")}.gguf`);
  return {
    kind: "hub",
    hub,
    id: entry?.source ?? id,
    model: { name: known?.name ?? id, path, languages: known?.languages },
  };
}

export const catalogueSource = (entry: { source: string }): Source => hubSource({ repository: entry.source });

export const isOnMachine = (source: Source): boolean => existsSync(source.model.path);

function ownSource(path: string): Source {
  try {
    return statSync(path).isDirectory() ? folderSource(path) : fileSource(path);
  } catch (error) {
    throw error instanceof Problem ? error : invalid(`Practicum cannot read ${path}. Check its permissions.`);
  }
}

function fileSource(path: string): Source {
  if (!statSync(path).isFile() || firstBytes(path, 4) !== "GGUF") {
    throw invalid(`${path} is not a GGUF file. For a safetensors model, give its folder.`);
  }
  return { kind: "file", id: path, model: { name: basename(path).replace(/\.gguf$/i, ""), path } };
}

function folderSource(folder: string): Source {
  const files = readdirSync(folder).sort();
  if (!files.some((file) => file.endsWith(".safetensors"))) {
    throw invalid(`${folder} holds no safetensors files. For a GGUF model, give the file itself.`);
  }
  // The converted file is named after the folder's state, so a model that is trained further is converted again.
  const state = files
    .filter((file) => /\.(safetensors|json|jinja)$/.test(file))
    .map((file) => {
      const { size, mtimeMs } = statSync(join(folder, file));
      return [file, size, mtimeMs];
    });
  const mark = createHash("sha256")
    .update(JSON.stringify([folder, state]))
    .digest("hex")
    .slice(0, 12);
  const name = basename(folder);
  return { kind: "folder", id: folder, model: { name, path: dataPath("models", `${name}-${mark}.gguf`) } };
}

function firstBytes(path: string, count: number): string {
  const bytes = Buffer.alloc(count);
  const descriptor = openSync(path, "r");
  try {
    readSync(descriptor, bytes);
    return bytes.toString("latin1");
  } finally {
    closeSync(descriptor);
  }
}

const invalid = (message: string) => new Problem("invalid_input", message, "source");
