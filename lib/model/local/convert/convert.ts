import { rename, rm } from "node:fs/promises";
import { z } from "zod";
import { bertContents } from "./bert.ts";
import { writeGguf } from "./gguf-file.ts";
import { llamaContents } from "./llama.ts";
import { cannotConvert, readJson } from "./model-folder.ts";
import { storedTensors } from "./safetensors.ts";

const ARCHITECTURES = new Map([
  ["LlamaForCausalLM", llamaContents],
  ["BertModel", bertContents],
]);

/** The converter for a folder's architecture. It needs only config.json, so it can refuse before a long download. */
export function converterFor(folder: string) {
  const { architectures } = readJson(
    folder,
    "config.json",
    z.object({ architectures: z.array(z.string()).min(1) }),
  );
  const name = architectures.join(", ");
  const converter = ARCHITECTURES.get(name);
  if (converter) return converter;
  const known = [...ARCHITECTURES.keys()].join(" and ");
  throw cannotConvert(`its architecture is ${name}, and Practicum converts only ${known}`);
}

/** Converts a folder of safetensors to a GGUF file, which appears whole or not at all. The folder is only read. */
export async function convertFolder(folder: string, target: string, onProgress: (fraction: number) => void) {
  const contents = converterFor(folder)(folder, storedTensors(folder));
  const unfinished = `${target}.unfinished`;
  try {
    await writeGguf(unfinished, contents, onProgress);
    await rename(unfinished, target);
  } finally {
    await rm(unfinished, { force: true });
  }
}
