import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { GGMLQuantizationType, gguf } from "@huggingface/gguf";
import { expect, test } from "vitest";
import { json, saveFolder, tinyLlama, tinySmolLm3, WIDTH } from "../../../../e2e/fake-hub/tiny-llama.ts";
import { dataPath } from "../../../paths.ts";
import { convertFolder } from "./convert.ts";
import { fromHalf } from "./half.ts";

async function convert(files) {
  const folder = saveFolder(dataPath(randomUUID()), files);
  const target = `${folder}.gguf`;
  await convertFolder({ folder, purpose: "chat", target }, () => {});
  return { bytes: readFileSync(target), ...(await gguf(target, { allowLocalFile: true })) };
}

const tensor = (model, name) => model.tensorInfos.find((info) => info.name === name);

/** The first weight of each row of a Q4_0 tensor whose rows are one block long. */
function rowsOf(model, name) {
  const start = Number(model.tensorDataOffset + tensor(model, name).offset);
  return Array.from({ length: WIDTH }, (_, row) => {
    const block = model.bytes.subarray(start + 18 * row);
    return fromHalf(block.readUInt16LE()) * ((block[2] & 15) - 8);
  });
}

test("a Llama model becomes a GGUF file that another reader understands", async () => {
  const model = await convert(tinyLlama());
  expect(model.metadata).toMatchObject({
    "general.architecture": "llama",
    "llama.attention.head_count_kv": 4,
    "llama.rope.dimension_count": 8,
    "tokenizer.ggml.tokens": ["<s>", "</s>", "a", "b", "ab", "[PAD5]", "[PAD6]", "[PAD7]"],
    "tokenizer.ggml.token_type": [3, 3, 1, 1, 1, 5, 5, 5],
    "tokenizer.ggml.merges": ["a b"],
    "tokenizer.ggml.eos_token_id": 1,
    "tokenizer.ggml.add_bos_token": false,
  });
  expect(tensor(model, "token_embd.weight")).toMatchObject({
    shape: [32n, 8n],
    dtype: GGMLQuantizationType.Q8_0,
  });
  expect(tensor(model, "blk.0.attn_norm.weight").dtype).toBe(GGMLQuantizationType.F32);
  expect(tensor(model, "output.weight")).toBeUndefined();
});

test("SmolLM3 keeps its own architecture and way of splitting text", async () => {
  expect((await convert(tinySmolLm3())).metadata).toMatchObject({
    "general.architecture": "smollm3",
    "smollm3.block_count": 1,
    "tokenizer.ggml.pre": "smaug-bpe",
    "tokenizer.ggml.bos_token_id": 0,
    "tokenizer.ggml.add_bos_token": false,
  });
});

test("the rows of Q and K are interleaved within each head, and those of V are not", async () => {
  const model = await convert(tinyLlama());
  const interleaved = [1, 5, 2, 6, 3, 7, 4, 8, 9, 13, 10, 14];
  expect(rowsOf(model, "blk.0.attn_q.weight").slice(0, 12)).toEqual(interleaved);
  expect(rowsOf(model, "blk.0.attn_k.weight").slice(0, 12)).toEqual(interleaved);
  expect(rowsOf(model, "blk.0.attn_v.weight").slice(0, 5)).toEqual([1, 2, 3, 4, 5]);
});

test("untied embeddings keep their own output tensor", async () => {
  const model = await convert(tinyLlama({ extraTensor: "lm_head.weight" }));
  expect(tensor(model, "output.weight")).toMatchObject({
    shape: [32n, 8n],
    dtype: GGMLQuantizationType.Q8_0,
  });
});

test("the forms that newer versions of transformers save are read", async () => {
  const files = tinyLlama({ config: { rope_parameters: { rope_type: "default", rope_theta: 500 } } });
  const { metadata } = await convert({ ...files, "chat_template.jinja": Buffer.from("{{ newer }}") });
  expect(metadata).toMatchObject({ "llama.rope.freq_base": 500, "tokenizer.chat_template": "{{ newer }}" });
});

const plain = tinyLlama();
const without = (files, name) => Object.fromEntries(Object.entries(files).filter(([file]) => file !== name));

test.each([
  ["in shards", tinyLlama({ sharded: true })],
  ["as F16", tinyLlama({ dtype: "F16" })],
  ["as F32", tinyLlama({ dtype: "F32" })],
  ["with a byte-order mark", { ...plain, "config.json": Buffer.from(`\ufeff${plain["config.json"]}\r\n`) }],
])("the same model saved %s gives the same file", async (_, files) => {
  expect((await convert(files)).bytes).toEqual((await convert(plain)).bytes);
});

test.each([
  ["architecture is Qwen3ForCausalLM", tinyLlama({ config: { architectures: ["Qwen3ForCausalLM"] } })],
  ["architecture is BertModel", tinyLlama({ config: { architectures: ["BertModel"] } })],
  ["tokenizer is BPE with Metaspace", tinyLlama({ tokenizer: { pre_tokenizer: { type: "Metaspace" } } })],
  ["tokenizer is Unigram", tinyLlama({ tokenizer: { model: { type: "Unigram", vocab: [] } } })],
  ["rope_scaling", tinyLlama({ config: { rope_scaling: { rope_type: "llama3" } } })],
  ["hidden_size", tinyLlama({ config: { hidden_size: "wide" } })],
  ["does not know, vision.weight", tinyLlama({ extraTensor: "vision.weight" })],
  ["no chat template", { ...plain, "tokenizer_config.json": json({ bos_token: "<s>", eos_token: "</s>" }) }],
  ["config.json cannot be used (it is not valid JSON)", { ...plain, "config.json": Buffer.from("{") }],
  ["has no tokenizer.json", without(plain, "tokenizer.json")],
  ["has no model-00002", without(tinyLlama({ sharded: true }), "model-00002-of-00002.safetensors")],
  ["is incomplete", { ...plain, "model.safetensors": plain["model.safetensors"].subarray(0, -1) }],
  ["is incomplete", { ...plain, "model.safetensors": Buffer.alloc(0) }],
  ["not a safetensors file", { ...plain, "model.safetensors": Buffer.from("version https://git-lfs") }],
])("a folder that cannot be converted is refused by name: %s", async (cause, files) => {
  await expect(convert(files)).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining(cause),
  });
});

test("a conversion that fails half way leaves no file", async () => {
  const weights = Buffer.from(
    plain["model.safetensors"].toString("latin1").replace('"BF16"', '"F8_E"'),
    "latin1",
  );
  const before = readdirSync(dataPath()).filter((name) => name.includes(".gguf"));
  await expect(convert({ ...plain, "model.safetensors": weights })).rejects.toThrow("stored as F8_E");
  expect(readdirSync(dataPath()).filter((name) => name.includes(".gguf"))).toEqual(before);
});
