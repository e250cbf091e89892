import { dirname, join, relative } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { saveFolder } from "../../../e2e/fake-hub/tiny-llama.ts";
import { dataPath } from "../../paths.ts";
import { defaultEntry } from "./catalogue.ts";
import { parseSource } from "./source.ts";

const folder = saveFolder(dataPath("my models"), {
  "Ours.gguf": Buffer.from("GGUF..."),
  "notes.txt": Buffer.from("Hi"),
});
const file = join(folder, "Ours.gguf");

test.each([file, ` "${file}"\n`, `'${file}'`, relative(".", file), "~/my models/Ours.gguf"])(
  "a path as people paste it names the file (%#)",
  (given) => {
    vi.stubEnv("HOME", dataPath());
    expect(parseSource(given)).toEqual({ kind: "file", id: file, model: { name: "Ours", path: file } });
  },
);

test.each([
  "Qwen/Qwen3-4B-GGUF",
  "qwen/qwen3-4b-gguf",
  "hf:Qwen/Qwen3-4B-GGUF:q4_k_m",
  "https://huggingface.co/Qwen/Qwen3-4B-GGUF/",
])("%s is the catalogue's entry", (given) => {
  expect(parseSource(given)).toMatchObject({
    id: "Qwen/Qwen3-4B-GGUF",
    model: {
      name: "Qwen3 4B",
      languages: ["en", "zh"],
      path: dataPath("models", "qwen--qwen3-4b-gguf.gguf"),
    },
  });
});

test.each([
  ["models/gone.gguf", "There is no file or folder at"],
  ["gpt-6-luna", "is not a hub name"],
  ["", "is not a hub name"],
  [join(folder, "notes.txt"), "is not a GGUF file"],
  [folder, "give the file itself"],
])("what names no model is refused with the cause (%#)", (given, cause) => {
  expect(() => parseSource(given)).toThrow(cause);
});

test("every hub name is stored directly in the models folder", () => {
  const part = fc.stringMatching(/^\w[\w.-]{0,8}$/);
  fc.assert(
    fc.property(part, part, (owner, name) => {
      expect(dirname(parseSource(`hf:${owner}/${name}`).model.path)).toBe(dataPath("models"));
    }),
  );
});

test("only a measured model is proposed", () => {
  expect(defaultEntry()).toMatchObject({ name: "SmolLM3 3B", measured: true, guesses_at: [] });
});
