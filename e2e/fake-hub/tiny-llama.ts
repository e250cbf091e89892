/** The files of a Llama model with one layer and made-up weights: enough to convert, and no use for talk. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "./server.ts";

export const WIDTH = 32;
const VOCABULARY = 8;

const LAYER = ["self_attn.q", "self_attn.k", "self_attn.v", "self_attn.o", "mlp.gate", "mlp.up", "mlp.down"];
const SHAPES: [string, number[]][] = [
  ["model.embed_tokens.weight", [VOCABULARY, WIDTH]],
  ["model.norm.weight", [WIDTH]],
  ["model.layers.0.input_layernorm.weight", [WIDTH]],
  ["model.layers.0.post_attention_layernorm.weight", [WIDTH]],
  ...LAYER.map((name): [string, number[]] => [`model.layers.0.${name}_proj.weight`, [WIDTH, WIDTH]]),
];

export const json = (value: unknown) => Buffer.from(JSON.stringify(value));

/** Every weight of row r is r + 1, which each of the three types holds exactly. */
const WRITERS = {
  F32: (values: number[]) => Float32Array.from(values),
  BF16: (values: number[]) =>
    Uint16Array.from(new Uint32Array(Float32Array.from(values).buffer), (bits) => bits >>> 16),
  F16: (values: number[]) =>
    Uint16Array.from(
      new Uint32Array(Float32Array.from(values).buffer),
      (bits) => (bits >>> 13) - (112 << 10),
    ),
};

function safetensors(shapes: typeof SHAPES, dtype: keyof typeof WRITERS): Buffer {
  const header: Record<string, unknown> = { __metadata__: { format: "pt" } };
  let data = Buffer.alloc(0);
  for (const [name, shape] of shapes) {
    const length = shape.reduce((product, size) => product * size);
    const bytes = Buffer.from(
      WRITERS[dtype](Array.from({ length }, (_, i) => 1 + Math.floor(i / WIDTH))).buffer,
    );
    header[name] = { dtype, shape, data_offsets: [data.length, data.length + bytes.length] };
    data = Buffer.concat([data, bytes]);
  }
  const text = json(header);
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer), text, data]);
}

interface Options {
  dtype?: keyof typeof WRITERS;
  sharded?: boolean;
  extraTensor?: string;
  config?: object;
  tokenizer?: object;
}

export function tinyLlama({
  dtype = "BF16",
  sharded,
  extraTensor,
  config,
  tokenizer,
}: Options = {}): Repository {
  const shapes: typeof SHAPES = extraTensor ? [...SHAPES, [extraTensor, [VOCABULARY, WIDTH]]] : SHAPES;
  const shardOf = (index: number) => `model-0000${index < 5 ? 1 : 2}-of-00002.safetensors`;
  const weights = sharded
    ? {
        [shardOf(0)]: safetensors(shapes.slice(0, 5), dtype),
        [shardOf(5)]: safetensors(shapes.slice(5), dtype),
        "model.safetensors.index.json": json({
          weight_map: Object.fromEntries(shapes.map(([name], index) => [name, shardOf(index)])),
        }),
      }
    : { "model.safetensors": safetensors(shapes, dtype) };
  return {
    ...weights,
    "config.json": json({
      architectures: ["LlamaForCausalLM"],
      vocab_size: VOCABULARY,
      hidden_size: WIDTH,
      intermediate_size: WIDTH,
      num_hidden_layers: 1,
      num_attention_heads: 4,
      max_position_embeddings: 64,
      rms_norm_eps: 1e-5,
      ...config,
    }),
    "tokenizer.json": json({
      added_tokens: ["<s>", "</s>"].map((content, id) => ({ id, content, special: true })),
      pre_tokenizer: { type: "Sequence", pretokenizers: [{ type: "Digits" }, { type: "ByteLevel" }] },
      model: { type: "BPE", vocab: { "<s>": 0, "</s>": 1, a: 2, b: 3, ab: 4 }, merges: [["a", "b"]] },
      ...tokenizer,
    }),
    "tokenizer_config.json": json({
      bos_token: "<s>",
      eos_token: { content: "</s>" },
      chat_template: "{{ messages }}",
    }),
  };
}

/** The same weights in the shape of SmolLM3, whose files name no token to begin a text with. */
export function tinySmolLm3(): Repository {
  const names = ["<|begin_of_text|>", "</s>"];
  const files = tinyLlama({
    config: { architectures: ["SmolLM3ForCausalLM"], no_rope_layer_interval: 4 },
    tokenizer: {
      added_tokens: names.map((content, id) => ({ id, content, special: true })),
      pre_tokenizer: { type: "Sequence", pretokenizers: [{ type: "Split" }, { type: "ByteLevel" }] },
    },
  });
  const chat = { bos_token: null, eos_token: "</s>", chat_template: "{{ messages }}" };
  return { ...files, "tokenizer_config.json": json(chat) };
}

export function saveFolder(folder: string, files: Repository): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}
