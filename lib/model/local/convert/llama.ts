import { GGMLFileQuantizationType } from "@huggingface/gguf";
import { z } from "zod";
import { F32, Q4_0, Q8_0 } from "./encoding.ts";
import { field, type GgufContents, type GgufTensor, type Metadata } from "./gguf-file.ts";
import { cannotConvert, readJson, readText } from "./model-folder.ts";
import type { StoredTensor } from "./safetensors.ts";
import { tensorName } from "./tensor-name.ts";
import { readVocabulary } from "./vocabulary.ts";

const size = z.int().positive();
const PLAIN_ROPE = "scaled rotary positions cannot be converted";

const configSchema = z.object({
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size,
  num_attention_heads: size,
  num_key_value_heads: size.nullish(),
  head_dim: size.nullish(),
  max_position_embeddings: size,
  rms_norm_eps: z.number(),
  hidden_act: z.literal("silu").optional(),
  // llama.cpp leaves rotary positions out of every fourth layer of SmolLM3, whatever the file says.
  no_rope_layer_interval: z.literal(4).optional(),
  rope_theta: z.number().default(10_000),
  rope_scaling: z.null(PLAIN_ROPE).optional(),
  // Version 5 of `transformers` saves the two fields above here.
  rope_parameters: z
    .object({ rope_theta: z.number(), rope_type: z.literal("default", PLAIN_ROPE).optional() })
    .nullish(),
});

const tokenSchema = z.union([
  z.string(),
  z.object({ content: z.string() }).transform((token) => token.content),
]);
const chatSchema = z.object({
  // SmolLM3 names none, but llama.cpp needs one.
  bos_token: tokenSchema.nullish(),
  eos_token: tokenSchema,
  chat_template: z.string().nullish(),
});

const NAMES = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  "model.layers.#.input_layernorm": "blk.#.attn_norm",
  "model.layers.#.self_attn.q_proj": "blk.#.attn_q",
  "model.layers.#.self_attn.k_proj": "blk.#.attn_k",
  "model.layers.#.self_attn.v_proj": "blk.#.attn_v",
  "model.layers.#.self_attn.o_proj": "blk.#.attn_output",
  "model.layers.#.post_attention_layernorm": "blk.#.ffn_norm",
  "model.layers.#.mlp.gate_proj": "blk.#.ffn_gate",
  "model.layers.#.mlp.up_proj": "blk.#.ffn_up",
  "model.layers.#.mlp.down_proj": "blk.#.ffn_down",
};

/** Models with Llama's layers. `architecture` and `splitter` are llama.cpp's names. */
export const SMOLLM2 = { architecture: "llama", tokenizer: "BPE with Digits, ByteLevel", splitter: "smollm" };
export const SMOLLM3 = {
  architecture: "smollm3",
  tokenizer: "BPE with Split, ByteLevel",
  splitter: "smaug-bpe",
};

type Family = typeof SMOLLM2;

/** Without an `output` tensor, llama.cpp reuses the embedding. */
export function llamaContents(family: Family, folder: string, stored: StoredTensor[]): GgufContents {
  const { architecture } = family;
  const config = readJson(folder, "config.json", configSchema);
  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  return {
    metadata: {
      "general.architecture": field.text(architecture),
      "general.file_type": field.count(GGMLFileQuantizationType.Q4_0),
      "general.quantization_version": field.count(2),
      [`${architecture}.context_length`]: field.count(config.max_position_embeddings),
      [`${architecture}.embedding_length`]: field.count(config.hidden_size),
      [`${architecture}.feed_forward_length`]: field.count(config.intermediate_size),
      [`${architecture}.block_count`]: field.count(config.num_hidden_layers),
      [`${architecture}.attention.head_count`]: field.count(config.num_attention_heads),
      [`${architecture}.attention.head_count_kv`]: field.count(
        config.num_key_value_heads ?? config.num_attention_heads,
      ),
      [`${architecture}.attention.key_length`]: field.count(headSize),
      [`${architecture}.attention.value_length`]: field.count(headSize),
      [`${architecture}.attention.layer_norm_rms_epsilon`]: field.real(config.rms_norm_eps),
      [`${architecture}.rope.dimension_count`]: field.count(headSize),
      [`${architecture}.rope.freq_base`]: field.real(config.rope_parameters?.rope_theta ?? config.rope_theta),
      ...tokenizerMetadata(family, folder, config.vocab_size),
    },
    tensors: stored
      .filter(({ name }) => !name.endsWith(".inv_freq"))
      .map((tensor) => convert(tensor, headSize)),
  };
}

function tokenizerMetadata(family: Family, folder: string, size: number): Metadata {
  const vocabulary = readVocabulary(folder, { kind: family.tokenizer, size });
  const chat = readJson(folder, "tokenizer_config.json", chatSchema);
  const template = readText(folder, "chat_template.jinja") ?? chat.chat_template;
  if (!template) throw cannotConvert("it has no chat template, so it was not trained to hold a conversation");
  return {
    "tokenizer.ggml.model": field.text("gpt2"),
    "tokenizer.ggml.pre": field.text(family.splitter),
    ...vocabulary.metadata,
    "tokenizer.ggml.merges": field.texts(vocabulary.merges),
    "tokenizer.ggml.bos_token_id": vocabulary.idOf(chat.bos_token ?? "<|begin_of_text|>"),
    "tokenizer.ggml.eos_token_id": vocabulary.idOf(chat.eos_token),
    "tokenizer.ggml.add_bos_token": field.flag(false),
    "tokenizer.ggml.add_space_prefix": field.flag(false),
    "tokenizer.chat_template": field.text(template),
  };
}

function convert({ name: storedName, shape, read }: StoredTensor, headSize: number): GgufTensor {
  const name = tensorName(storedName, NAMES);
  const rowLength = shape[1] ?? 1;
  const quantized = name.startsWith("blk.") ? Q4_0 : Q8_0;
  return {
    name,
    shape,
    encoding: rowLength % quantized.weights === 0 ? quantized : F32,
    read: /\.attn_[qk]\./.test(name) ? () => interleaveHeads(read(), rowLength, headSize) : read,
  };
}

/** `transformers` rotates row i of a head with row i + headSize / 2; llama.cpp rotates neighbouring rows. */
function interleaveHeads(values: Float32Array, rowLength: number, headSize: number): Float32Array {
  const out = new Float32Array(values.length);
  for (let row = 0; row < values.length / rowLength; row++) {
    const i = row % headSize;
    const from = row - i + ((i % 2) * headSize) / 2 + Math.floor(i / 2);
    out.set(values.subarray(from * rowLength, (from + 1) * rowLength), row * rowLength);
  }
  return out;
}
