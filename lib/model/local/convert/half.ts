// Node 20 has no Float16Array. These two run tens of millions of times in a conversion, so they allocate nothing.
const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

const SMALLEST_NORMAL = 2 ** -14;
const SUBNORMAL_STEP = 2 ** -24;
const INFINITY_BITS = 0x7c00;

/** The bits of the nearest IEEE 754 half-precision number. */
export function toHalf(value: number): number {
  float[0] = value;
  const bits = floatBits[0] ?? 0;
  const sign = (bits >>> 16) & 0x8000;
  if (Math.abs(value) < SMALLEST_NORMAL) return sign | Math.round(Math.abs(value) / SUBNORMAL_STEP);
  // Move the exponent's bias from 127 to 15, and round away 13 bits. A carry runs into the exponent, as it should.
  return sign | Math.min(((bits & 0x7fffffff) - 0x38000000 + 0x1000) >>> 13, INFINITY_BITS);
}

export function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  if (exponent === 0x1f) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * SUBNORMAL_STEP * (exponent ? (1024 + fraction) * (1 << (exponent - 1)) : fraction);
}
