import fc from "fast-check";
import { expect, test } from "vitest";
import { Q4_0, Q8_0 } from "./encoding.ts";
import { fromHalf, toHalf } from "./half.ts";

test.each([
  [1, 0x3c00],
  [-2, 0xc000],
  [65_504, 0x7bff],
  [2 ** -24, 0x0001],
  [0.333_251_953_125, 0x3555],
])("%d is the half-precision number with bits %i", (value, bits) => {
  expect(toHalf(value)).toBe(bits);
  expect(fromHalf(bits)).toBe(value);
});

test("every finite half-precision number survives a round trip", () => {
  const finite = Array.from({ length: 2 ** 16 }, (_, bits) => bits).filter(
    (bits) => (bits & 0x7c00) !== 0x7c00,
  );
  expect(finite.filter((bits) => toHalf(fromHalf(bits)) !== bits)).toEqual([]);
});

test("a number between two halves goes to the nearer", () => {
  expect(toHalf(1 + 0.4 / 1024)).toBe(0x3c00);
  expect(toHalf(1 + 0.6 / 1024)).toBe(0x3c01);
  expect(toHalf(1.9999)).toBe(0x4000);
});

const block = fc.float32Array({ minLength: 32, maxLength: 32, min: -8, max: 8, noNaN: true });

// The levels are read back as ggml's `dequantize_row_q4_0` and `dequantize_row_q8_0` read them.
test.each([
  ["Q4_0", Q4_0, 8, (levels, i) => (i < 16 ? levels[i] & 15 : levels[i - 16] >> 4) - 8],
  ["Q8_0", Q8_0, 127, (levels, i) => Int8Array.from(levels)[i]],
])("%s keeps each weight within one step", (_, encoding, steps, levelOf) => {
  fc.assert(
    fc.property(block, block, (first, second) => {
      const bytes = Buffer.from(encoding.encode(Float32Array.of(...first, ...second))).subarray(
        encoding.bytes,
      );
      const step = fromHalf(bytes.readUInt16LE());
      const worst = Math.max(
        ...second.map((weight, i) => Math.abs(step * levelOf(bytes.subarray(2), i) - weight)),
      );
      expect(worst).toBeLessThanOrEqual((1.01 * Math.max(...second.map(Math.abs))) / steps + 1e-5);
    }),
  );
});
