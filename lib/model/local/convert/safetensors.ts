import { closeSync, openSync, readSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { Problem } from "../../../problem.ts";
import { fromHalf } from "./half.ts";
import { cannotConvert, parseJson, readJson, readText } from "./model-folder.ts";

const SINGLE_FILE = "model.safetensors";
const SHARD_INDEX = "model.safetensors.index.json";
/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

const count = z.int().nonnegative();
const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});
const headerSchema = z
  .record(z.string(), z.unknown())
  .transform(({ __metadata__, ...tensors }) => tensors)
  .pipe(z.record(z.string(), entrySchema));

/** A tensor in a safetensors file. Its weights stay on the disk until they are asked for. */
export interface StoredTensor {
  name: string;
  shape: number[];
  read(): Float32Array;
}

const DECODERS: Record<string, { bytes: number; decode(data: ArrayBuffer): Float32Array }> = {
  F32: { bytes: 4, decode: (data) => new Float32Array(data) },
  F16: {
    bytes: 2,
    decode(data) {
      const halves = new Uint16Array(data);
      return new Float32Array(halves.length).map((_, i) => fromHalf(halves[i] ?? 0));
    },
  },
  BF16: {
    bytes: 2,
    decode(data) {
      // A bfloat16 is the upper half of a float32.
      const halves = new Uint16Array(data);
      const bits = new Uint32Array(halves.length);
      for (let i = 0; i < bits.length; i++) bits[i] = (halves[i] ?? 0) << 16;
      return new Float32Array(bits.buffer);
    },
  },
};

export const weightsIn = (shape: number[]): number => shape.reduce((product, size) => product * size, 1);

/** Every tensor of a model folder, whether it keeps them in one file or in shards. */
export function storedTensors(folder: string): StoredTensor[] {
  if (readText(folder, SHARD_INDEX) === undefined) return tensorsOf(join(folder, SINGLE_FILE));
  const index = readJson(folder, SHARD_INDEX, z.object({ weight_map: z.record(z.string(), z.string()) }));
  const shards = new Set(Object.values(index.weight_map));
  return [...shards].flatMap((shard) => tensorsOf(join(folder, basename(shard))));
}

function tensorsOf(path: string): StoredTensor[] {
  const file = basename(path);
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) throw new Problem("invalid_input", `The model's folder has no ${file}.`);
  const damaged = new Problem(
    "invalid_input",
    `The model's ${file} is incomplete, or is not a safetensors file.`,
  );

  const headerBytes = Number(new DataView(readBytes(path, 0, 8)).getBigUint64(0, true));
  if (headerBytes > Math.min(MAX_HEADER_BYTES, size - 8)) throw damaged;
  const header = parseJson(file, new TextDecoder().decode(readBytes(path, 8, headerBytes)), headerSchema);

  return Object.entries(header).map(
    ([
      name,
      {
        dtype,
        shape,
        data_offsets: [from, to],
      },
    ]) => {
      if (8 + headerBytes + to > size) throw damaged;
      const read = () => {
        const decoder = DECODERS[dtype];
        if (!decoder) throw cannotConvert(`its weights are stored as ${dtype}, not as F32, F16 or BF16`);
        if (to - from !== weightsIn(shape) * decoder.bytes) throw damaged;
        return decoder.decode(readBytes(path, 8 + headerBytes + from, to - from));
      };
      return { name, shape, read };
    },
  );
}

function readBytes(path: string, position: number, length: number): ArrayBuffer {
  const bytes = new Uint8Array(length);
  const descriptor = openSync(path, "r");
  try {
    readSync(descriptor, bytes, 0, length, position);
    return bytes.buffer;
  } finally {
    closeSync(descriptor);
  }
}
