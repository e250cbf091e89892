import { rename, rm } from "node:fs/promises";
import { z } from "zod";
import { bertContents } from "./bert.ts";
import { type GgufContents, writeGguf } from "./gguf-file.ts";
import { llamaContents, SMOLLM2, SMOLLM3 } from "./llama.ts";
import { cannotConvert, readJson } from "./model-folder.ts";
import { type StoredTensor, storedTensors } from "./safetensors.ts";

type Converter = (folder: string, stored: StoredTensor[]) => GgufContents;

export type Purpose = "chat" | "embedding";

/** By the architecture that a model's config.json names. */
const CONVERTERS: Record<Purpose, Record<string, Converter>> = {
  chat: {
    SmolLM3ForCausalLM: (folder, stored) => llamaContents(SMOLLM3, folder, stored),
    LlamaForCausalLM: (folder, stored) => llamaContents(SMOLLM2, folder, stored),
  },
  embedding: { BertModel: bertContents },
};

export interface ConversionJob {
  folder: string;
  purpose: Purpose;
  target: string;
}

const configSchema = z.object({ architectures: z.array(z.string()).min(1) });

function converterFor(folder: string, purpose: Purpose): Converter {
  const converters = new Map(Object.entries(CONVERTERS[purpose]));
  const found = readJson(folder, "config.json", configSchema).architectures.join(", ");
  const converter = converters.get(found);
  if (converter) return converter;
  const known = [...converters.keys()].join(" and ");
  throw cannotConvert(`its architecture is ${found}, and Practicum converts only ${known}`);
}

/** Refuses a model that cannot be converted. It reads no weights, so it can speak before a long download. */
export function checkConvertible(folder: string, purpose: Purpose): void {
  converterFor(folder, purpose)(folder, []);
}

/** Converts a folder of safetensors to a GGUF file, which appears whole or not at all. The folder is only read. */
export async function convertFolder(
  { folder, purpose, target }: ConversionJob,
  onProgress: (fraction: number) => void,
) {
  checkConvertible(folder, purpose);
  const contents = converterFor(folder, purpose)(folder, storedTensors(folder));
  const unfinished = `${target}.unfinished`;
  try {
    await writeGguf(unfinished, contents, onProgress);
    await rename(unfinished, target);
  } finally {
    await rm(unfinished, { force: true });
  }
}
