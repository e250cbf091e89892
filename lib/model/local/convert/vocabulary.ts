import { z } from "zod";
import { field } from "./gguf-file.ts";
import { cannotConvert, readJson } from "./model-folder.ts";

const stepSchema = z.object({ type: z.string() });

const kindSchema = z.object({
  model: z.object({ type: z.string().default("an unnamed model") }),
  pre_tokenizer: stepSchema.extend({ pretokenizers: z.array(stepSchema).optional() }).nullish(),
});

const tokensSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int(), content: z.string(), special: z.boolean() })).default([]),
  model: z.object({
    vocab: z.record(z.string(), z.int()),
    // Newer versions of `tokenizers` save a merge as a pair.
    merges: z
      .array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(" "))]))
      .default([]),
  }),
});

/** llama.cpp's `llama_token_type`. */
const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, unused: 5 };

interface Expected {
  /** The tokenizer's model and the steps that split text for it, such as "BPE with Digits, ByteLevel". */
  kind: string;
  /** The rows of the embedding, which may be more than the tokenizer has tokens. */
  size: number;
  /** How llama.cpp spells an ordinary token. */
  spell?(token: string): string;
}

/** The folder's tokenizer. One of another kind is refused: it would load, and then split text wrongly. */
export function readVocabulary(folder: string, { kind, size, spell = (token) => token }: Expected) {
  const { model, pre_tokenizer: splitter } = readJson(folder, "tokenizer.json", kindSchema);
  const steps = (splitter?.pretokenizers ?? [splitter]).map((step) => step?.type ?? "no splitting");
  const found = `${model.type} with ${steps.join(", ")}`;
  if (found !== kind) throw cannotConvert(`its tokenizer is ${found}, and Practicum converts only ${kind}`);

  const file = readJson(folder, "tokenizer.json", tokensSchema);
  const known = new Map<number, { text: string; type: number }>();
  for (const [token, id] of Object.entries(file.model.vocab)) {
    known.set(id, { text: spell(token), type: TOKEN_TYPE.normal });
  }
  for (const { id, content, special } of file.added_tokens) {
    known.set(id, { text: content, type: special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined });
  }
  if (known.size > size)
    throw cannotConvert(`its tokenizer has ${known.size} tokens, and its weights ${size}`);
  const tokens = Array.from(
    { length: size },
    (_, id) => known.get(id) ?? { text: `[PAD${id}]`, type: TOKEN_TYPE.unused },
  );

  return {
    merges: file.model.merges,
    metadata: {
      "tokenizer.ggml.tokens": field.texts(tokens.map((token) => token.text)),
      "tokenizer.ggml.token_type": field.integers(tokens.map((token) => token.type)),
    },
    idOf(text: string) {
      const id = tokens.findIndex((token) => token.text === text);
      if (id < 0) throw cannotConvert(`its tokenizer lacks the token ${text}`);
      return field.count(id);
    },
  };
}
