import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startFakeHub } from "../../../e2e/fake-hub/server.ts";
import { saveFolder, tinyLlama, tinySmolLm3 } from "../../../e2e/fake-hub/tiny-llama.ts";
import { dataPath } from "../../paths.ts";
import { findModel, provisionModel } from "./provision.ts";

const ggufOf = (text) => Buffer.from(`GGUF${Array.from({ length: 2000 }, (_, i) => text + i)}`);
const SMALL = ggufOf("small");
const LARGE = ggufOf("large");
const REPOSITORIES = {
  "school/ready": { "ready-Q8_0.gguf": LARGE, "ready-Q4_K_M.gguf": SMALL },
  "school/other": tinyLlama({ config: { architectures: ["GemmaForCausalLM"] } }),
  "school/empty": { "README.md": Buffer.from("Soon") },
  "HuggingFaceTB/SmolLM2-1.7B-Instruct": tinyLlama({ sharded: true }),
  "HuggingFaceTB/SmolLM3-3B": tinySmolLm3(),
};

let hub;
beforeEach(async () => {
  rmSync(dataPath("models"), { recursive: true, force: true });
  hub = await startFakeHub(REPOSITORIES);
  vi.stubEnv("HF_ENDPOINT", `${hub.url}/`);
});
afterEach(() => hub.close());

const contentsOf = async (source) => readFileSync((await provisionModel(source)).path);
const starts = () => hub.downloads.map((download) => download.from);

test("the default's ready file is taken, and nothing is converted", async () => {
  await hub.close();
  const ready = { "SmolLM3-Q4_K_M.gguf": SMALL, "SmolLM3-Q8_0.gguf": LARGE };
  hub = await startFakeHub({ ...REPOSITORIES, "ggml-org/SmolLM3-3B-GGUF": ready });
  vi.stubEnv("HF_ENDPOINT", hub.url);
  expect(await contentsOf(undefined)).toEqual(SMALL);
  expect(hub.downloads.map(({ file }) => file)).toEqual(["SmolLM3-Q4_K_M.gguf"]);
  expect(findModel("HuggingFaceTB/SmolLM3-3B")).toEqual(findModel());
});

test("the former default answers until the default is on the machine", async () => {
  await provisionModel("HuggingFaceTB/SmolLM2-1.7B-Instruct");
  expect((await provisionModel(undefined)).name).toBe("SmolLM2 1.7B");
  await provisionModel("ggml-org/SmolLM3-3B-GGUF");
  expect((await provisionModel(undefined)).name).toBe("SmolLM3 3B");
});

test("when the hub refuses the ready file, the original is downloaded and converted, and that is said", async () => {
  const seen = [];
  const model = await provisionModel(undefined, { onProgress: (progress) => seen.push(progress) });

  expect(model).toMatchObject({ name: "SmolLM3 3B", languages: ["en"] });
  expect(readFileSync(model.path, "latin1")).toMatch(/^GGUF/);
  expect(readdirSync(dataPath("models"))).toEqual(["ggml-org--smollm3-3b-gguf.gguf"]);
  expect(seen.filter(({ fraction }) => fraction === 1).map(({ stage }) => stage)).toEqual([
    "downloading",
    "checking",
    "converting",
  ]);
  expect(seen.at(-1).notices).toEqual([
    "The model hub refused the ready file of SmolLM3 3B, so Practicum is getting the original (6.2 GB) to convert.",
  ]);

  await hub.close();
  expect(await provisionModel(undefined)).toEqual(model);
});

test("a model that was asked for by name is never swapped for another", async () => {
  await expect(provisionModel("Qwen/Qwen3-8B-GGUF")).rejects.toThrow("refused Qwen/Qwen3-8B-GGUF (HTTP 401)");
  expect(hub.downloads).toEqual([]);
});

test("of several GGUF files Q4_K_M is taken, unless another is named", async () => {
  expect(await contentsOf("school/ready")).toEqual(SMALL);
  expect(await contentsOf("school/ready:q8_0")).toEqual(LARGE);
  await expect(provisionModel("school/ready:Q2_K")).rejects.toThrow(
    "It has ready-Q8_0.gguf, ready-Q4_K_M.gguf",
  );
  await expect(provisionModel("school/empty")).rejects.toThrow("no GGUF file and no safetensors");
});

test("a model that cannot be converted is refused before its weights are downloaded", async () => {
  await expect(provisionModel("school/other")).rejects.toThrow("architecture is GemmaForCausalLM");
  expect(hub.downloads.map(({ file }) => file)).not.toContain("model.safetensors");
  expect(readdirSync(dataPath("models"))).toEqual([]);
});

test("a line that breaks again and again still gets there, with no byte fetched twice", async () => {
  hub.faults.push("cut", "cut", "cut", "cut", "cut");
  expect(await contentsOf("school/ready")).toEqual(SMALL);
  expect(starts()).toEqual([0, 1000, 2000, 3000, 4000, 5000]);
});

test("a dropped connection is taken up again", async () => {
  hub.faults.push("hang");
  const drop = vi.fn().mockImplementationOnce(hub.dropConnections);
  const { path } = await provisionModel("school/ready", {
    onProgress: ({ fraction }) => fraction > 0 && drop(),
  });
  expect(readFileSync(path)).toEqual(SMALL);
  expect(starts().at(-1)).toBe(1000);
});

test("a download that gave up is not used, and the next try goes on from it", async () => {
  hub.faults.push("cut", 503, 503, 503, 503);
  await expect(provisionModel("school/ready")).rejects.toThrow("HTTP 503");
  expect(findModel("school/ready")).toBeUndefined();
  expect(await contentsOf("school/ready")).toEqual(SMALL);
  expect(starts().at(-1)).toBe(1000);
});

test("a stopped download goes on from where it was", async () => {
  hub.faults.push("hang");
  const stop = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0 && stop.abort();
  await expect(provisionModel("school/ready", { signal: stop.signal, onProgress })).rejects.toMatchObject({
    code: "stopped",
  });
  expect(await contentsOf("school/ready")).toEqual(SMALL);
  expect(starts()).toEqual([0, 1000]);
});

test("a server that ignores the range still gives a whole file", async () => {
  hub.faults.push("cut", "ignore-range");
  expect(await contentsOf("school/ready")).toEqual(SMALL);
});

test("a damaged download is thrown away", async () => {
  hub.faults.push("corrupt");
  await expect(provisionModel("school/ready")).rejects.toThrow("arrived damaged");
  expect(await contentsOf("school/ready")).toEqual(SMALL);
  expect(starts()).toEqual([0, 0]);
});

test("two who want the same model download it once", async () => {
  expect(await Promise.all([contentsOf("school/ready"), contentsOf("school/ready")])).toEqual([SMALL, SMALL]);
  expect(starts()).toEqual([0]);
});

test("without a network it says so, and offers the other ways", async () => {
  await hub.close();
  await expect(provisionModel(undefined)).rejects.toMatchObject({
    code: "model_download",
    message: expect.stringMatching(/cannot be reached.*key.*server.*GGUF file/),
  });
});

test("a user's folder is converted once, again when it changes, and is itself left alone", async () => {
  const folder = saveFolder(dataPath("fine-tune"), tinyLlama());
  const snapshot = () => readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mtimeMs]);
  const before = snapshot();
  const model = await provisionModel(folder);
  expect(existsSync(model.path)).toBe(true);
  expect(findModel(folder)).toEqual(model);
  expect(snapshot()).toEqual(before);

  saveFolder(folder, tinyLlama({ extraTensor: "vision.weight" }));
  expect(findModel(folder)).toBeUndefined();
  await expect(provisionModel(folder)).rejects.toThrow("does not know, vision.weight");
});
