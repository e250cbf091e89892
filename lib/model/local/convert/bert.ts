import { z } from "zod";
import { F32 } from "./encoding.ts";
import { field, type GgufContents } from "./gguf-file.ts";
import { readJson } from "./model-folder.ts";
import type { StoredTensor } from "./safetensors.ts";
import { tensorName } from "./tensor-name.ts";
import { readVocabulary } from "./vocabulary.ts";

const size = z.int().positive();

const configSchema = z.object({
  vocab_size: size,
  type_vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size,
  num_attention_heads: size,
  max_position_embeddings: size,
  layer_norm_eps: z.number(),
});

const NAMES = {
  "embeddings.word_embeddings": "token_embd",
  "embeddings.position_embeddings": "position_embd",
  "embeddings.token_type_embeddings": "token_types",
  "embeddings.LayerNorm": "token_embd_norm",
  "encoder.layer.#.attention.self.query": "blk.#.attn_q",
  "encoder.layer.#.attention.self.key": "blk.#.attn_k",
  "encoder.layer.#.attention.self.value": "blk.#.attn_v",
  "encoder.layer.#.attention.output.dense": "blk.#.attn_output",
  "encoder.layer.#.attention.output.LayerNorm": "blk.#.attn_output_norm",
  "encoder.layer.#.intermediate.dense": "blk.#.ffn_up",
  "encoder.layer.#.output.dense": "blk.#.ffn_down",
  "encoder.layer.#.output.LayerNorm": "blk.#.layer_output_norm",
};

/** llama.cpp's `LLAMA_POOLING_TYPE_MEAN`, which leaves BERT's own pooler unused. */
const MEAN_POOLING = 1;
const UNUSED = /^(pooler\.|embeddings\.position_ids$)/;

/** WordPiece marks a piece that continues a word; llama.cpp marks one that starts a word. */
const spell = (piece: string) => (piece.startsWith("##") ? piece.slice(2) : `\u2581${piece}`);

/** A BERT sentence encoder such as MiniLM. It is small, so its weights are kept whole. */
export function bertContents(folder: string, stored: StoredTensor[]): GgufContents {
  const config = readJson(folder, "config.json", configSchema);
  const vocabulary = readVocabulary(folder, {
    kind: "WordPiece with BertPreTokenizer",
    size: config.vocab_size,
    spell,
  });
  return {
    metadata: {
      "general.architecture": field.text("bert"),
      "bert.context_length": field.count(config.max_position_embeddings),
      "bert.embedding_length": field.count(config.hidden_size),
      "bert.feed_forward_length": field.count(config.intermediate_size),
      "bert.block_count": field.count(config.num_hidden_layers),
      "bert.attention.head_count": field.count(config.num_attention_heads),
      "bert.attention.layer_norm_epsilon": field.real(config.layer_norm_eps),
      "bert.attention.causal": field.flag(false),
      "bert.pooling_type": field.count(MEAN_POOLING),
      "tokenizer.ggml.model": field.text("bert"),
      ...vocabulary.metadata,
      "tokenizer.ggml.token_type_count": field.count(config.type_vocab_size),
      "tokenizer.ggml.bos_token_id": vocabulary.idOf("[CLS]"),
      // The key is misspelt in llama.cpp.
      "tokenizer.ggml.seperator_token_id": vocabulary.idOf("[SEP]"),
      "tokenizer.ggml.unknown_token_id": vocabulary.idOf("[UNK]"),
      "tokenizer.ggml.padding_token_id": vocabulary.idOf("[PAD]"),
    },
    tensors: stored
      .filter(({ name }) => !UNUSED.test(name))
      .map((tensor) => ({ ...tensor, name: tensorName(tensor.name, NAMES), encoding: F32 })),
  };
}
