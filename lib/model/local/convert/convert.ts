import { rename, rm } from "node:fs/promises";
import { z } from "zod";
import { bertContents } from "./bert.ts";
import { writeGguf } from "./gguf-file.ts";
import { llamaContents } from "./llama.ts";
import { cannotConvert, readJson } from "./model-folder.ts";
import { storedTensors } from "./safetensors.ts";

const CONVERTERS = {
  chat: { architecture: "LlamaForCausalLM", contents: llamaContents },
  embedding: { architecture: "BertModel", contents: bertContents },
};

export type Purpose = keyof typeof CONVERTERS;

export interface ConversionJob {
  folder: string;
  purpose: Purpose;
  target: string;
}

const configSchema = z.object({ architectures: z.array(z.string()).min(1) });

/** Refuses a model that cannot be converted. It reads no weights, so it can speak before a long download. */
export function checkConvertible(folder: string, purpose: Purpose): void {
  const { architecture, contents } = CONVERTERS[purpose];
  const found = readJson(folder, "config.json", configSchema).architectures.join(", ");
  if (found !== architecture) {
    throw cannotConvert(`its architecture is ${found}, and Practicum converts only ${architecture}`);
  }
  contents(folder, []);
}

/** Converts a folder of safetensors to a GGUF file, which appears whole or not at all. The folder is only read. */
export async function convertFolder(
  { folder, purpose, target }: ConversionJob,
  onProgress: (fraction: number) => void,
) {
  checkConvertible(folder, purpose);
  const contents = CONVERTERS[purpose].contents(folder, storedTensors(folder));
  const unfinished = `${target}.unfinished`;
  try {
    await writeGguf(unfinished, contents, onProgress);
    await rename(unfinished, target);
  } finally {
    await rm(unfinished, { force: true });
  }
}
