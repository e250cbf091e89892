import { GGMLQuantizationType } from "@huggingface/gguf";
import { toHalf } from "./half.ts";

/** One of ggml's ways to store weights: blocks of `weights` numbers, each block in `bytes` bytes. */
export interface Encoding {
  type: GGMLQuantizationType;
  weights: number;
  bytes: number;
  encode(values: Float32Array): Uint8Array;
}

const BLOCK = 32;

export const F32: Encoding = {
  type: GGMLQuantizationType.F32,
  weights: 1,
  bytes: 4,
  encode: (values) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
};

/** A half-precision step, then a signed byte for each weight. */
export const Q8_0 = quantized(GGMLQuantizationType.Q8_0, BLOCK, (values, from, out, to) => {
  const step = Math.abs(extreme(values, from)) / 127;
  const inverse = step ? 1 / step : 0;
  for (let i = 0; i < BLOCK; i++) out[to + i] = Math.round((values[from + i] ?? 0) * inverse);
  return step;
});

/** A half-precision step, then four bits for each weight: the block's first half low, its second half high. */
export const Q4_0 = quantized(GGMLQuantizationType.Q4_0, BLOCK / 2, (values, from, out, to) => {
  // The levels run from -8 to 7, so the step takes the sign that puts the extreme weight exactly on -8.
  const step = extreme(values, from) / -8;
  const inverse = step ? 1 / step : 0;
  for (let i = 0; i < BLOCK / 2; i++) {
    const low = Math.min(15, ((values[from + i] ?? 0) * inverse + 8.5) | 0);
    const high = Math.min(15, ((values[from + i + BLOCK / 2] ?? 0) * inverse + 8.5) | 0);
    out[to + i] = low | (high << 4);
  }
  return step;
});

/** Writes the levels of the block at `from` to `out` at `to`, and returns the size of one step. */
type BlockWriter = (values: Float32Array, from: number, out: Uint8Array, to: number) => number;

function quantized(type: GGMLQuantizationType, levelBytes: number, writeBlock: BlockWriter): Encoding {
  const bytes = 2 + levelBytes;
  return {
    type,
    weights: BLOCK,
    bytes,
    encode(values) {
      const out = new Uint8Array((values.length / BLOCK) * bytes);
      const view = new DataView(out.buffer);
      for (let from = 0, to = 0; from < values.length; from += BLOCK, to += bytes) {
        view.setUint16(to, toHalf(writeBlock(values, from, out, to + 2)), true);
      }
      return out;
    },
  };
}

/** The weight of the block that lies furthest from zero. */
function extreme(values: Float32Array, from: number): number {
  let found = 0;
  let size = 0;
  for (let i = from; i < from + BLOCK; i++) {
    const value = values[i] ?? 0;
    if (Math.abs(value) > size) {
      found = value;
      size = Math.abs(value);
    }
  }
  return found;
}
