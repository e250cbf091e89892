import { open } from "node:fs/promises";
import { GGUFValueType, serializeGgufMetadata } from "@huggingface/gguf";
import type { Encoding } from "./encoding.ts";
import { type StoredTensor, weightsIn } from "./safetensors.ts";

const ALIGNMENT = 32;

/** Builders for the typed values of a GGUF header. */
export const field = {
  text: (value: string) => ({ type: GGUFValueType.STRING, value }),
  count: (value: number) => ({ type: GGUFValueType.UINT32, value }),
  real: (value: number) => ({ type: GGUFValueType.FLOAT32, value }),
  flag: (value: boolean) => ({ type: GGUFValueType.BOOL, value }),
  texts: (value: string[]) => ({ type: GGUFValueType.ARRAY, subType: GGUFValueType.STRING, value }),
  integers: (value: number[]) => ({ type: GGUFValueType.ARRAY, subType: GGUFValueType.INT32, value }),
};

export type Metadata = Record<string, ReturnType<(typeof field)[keyof typeof field]>>;

export interface GgufTensor extends StoredTensor {
  encoding: Encoding;
}

export interface GgufContents {
  metadata: Metadata;
  tensors: GgufTensor[];
}

const sizeOf = ({ shape, encoding }: GgufTensor) => (weightsIn(shape) / encoding.weights) * encoding.bytes;
const paddingAfter = (size: number) => (ALIGNMENT - (size % ALIGNMENT)) % ALIGNMENT;
const padded = (bytes: Uint8Array) => [bytes, new Uint8Array(paddingAfter(bytes.length))];
const uint32 = (value: number) => new Uint8Array(Uint32Array.of(value).buffer);
const uint64 = (value: number) => new Uint8Array(BigUint64Array.of(BigInt(value)).buffer);

/** Writes a GGUF file, with one tensor in memory at a time. */
export async function writeGguf(
  path: string,
  contents: GgufContents,
  onProgress: (fraction: number) => void,
) {
  const total = contents.tensors.reduce((sum, tensor) => sum + sizeOf(tensor), 0);
  const file = await open(path, "w");
  try {
    await file.appendFile(Buffer.concat(padded(header(contents))));
    let written = 0;
    for (const tensor of contents.tensors) {
      for (const bytes of padded(tensor.encoding.encode(tensor.read()))) await file.appendFile(bytes);
      written += sizeOf(tensor);
      onProgress(written / total);
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

function header({ metadata, tensors }: GgufContents): Uint8Array {
  const counts = {
    version: { type: GGUFValueType.UINT32, value: 3 },
    tensor_count: { type: GGUFValueType.UINT64, value: BigInt(tensors.length) },
    kv_count: { type: GGUFValueType.UINT64, value: BigInt(Object.keys(metadata).length) },
  } as const;
  // The list of tensors follows the metadata at once, so the library must not pad it.
  const parts = [serializeGgufMetadata(Object.assign({}, metadata, counts), { alignment: 1 })];
  let offset = 0;
  for (const tensor of tensors) {
    const name = Buffer.from(tensor.name);
    // ggml lists dimensions from the innermost out, the reverse of PyTorch.
    const dimensions = tensor.shape.toReversed().map(uint64);
    parts.push(uint64(name.length), name, uint32(dimensions.length), ...dimensions);
    parts.push(uint32(tensor.encoding.type), uint64(offset));
    offset += sizeOf(tensor) + paddingAfter(sizeOf(tensor));
  }
  return Buffer.concat(parts);
}
