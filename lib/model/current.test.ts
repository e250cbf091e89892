import { rmSync } from "node:fs";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { startFakeHub } from "../../e2e/fake-hub/server.ts";
import { tinyLlama } from "../../e2e/fake-hub/tiny-llama.ts";
import { startFakeModel } from "../../e2e/fake-model/server.ts";
import { loadModelWithProgress } from "../cli/model-progress.ts";
import { dataPath } from "../paths.ts";
import { shared } from "../shared.ts";
import { storeChoice } from "./choice.ts";
import { currentModel, modelStatus, prepareModel } from "./current.ts";
import { endpointSchema } from "./endpoint/endpoint.ts";
import { latestPreparation, stopPreparation } from "./local/preparation.ts";
import { switchToEmbedded, switchToEndpoint } from "./settings.ts";

shared("machine", async () => ({ cores: 8, memoryGb: 16, gpuGb: 8 }));

let hub;
beforeEach(async () => {
  rmSync(dataPath(), { recursive: true, force: true });
  hub = await startFakeHub({ "HuggingFaceTB/SmolLM2-1.7B-Instruct": tinyLlama() });
  vi.stubEnv("HF_ENDPOINT", hub.url);
});
afterEach(async () => {
  stopPreparation();
  vi.unstubAllEnvs();
  await hub.close();
});

async function settledStatus() {
  await vi.waitUntil(async () => !(await modelStatus()).preparation.running, { timeout: 25_000 });
  return modelStatus();
}

test("at first a model is proposed with its size and licence, and nothing is downloaded", async () => {
  await expect(currentModel()).rejects.toMatchObject({ code: "model_not_ready" });
  expect(await modelStatus()).toMatchObject({
    ready: false,
    needs: "download",
    proposal: { name: "Qwen3 4B", download_gb: 2.5, licence: "Apache-2.0" },
  });
  expect(hub.downloads).toEqual([]);
});

test("a background download, asked for twice, runs once and makes the model ready", async () => {
  prepareModel();
  prepareModel();
  expect(await settledStatus()).toMatchObject({ ready: true, name: "SmolLM2 1.7B", languages: ["en"] });
  expect(hub.downloads.filter(({ file }) => file === "model.safetensors")).toHaveLength(1);
  expect(await currentModel()).toBe(await currentModel());
});

test("a failed download shows in the status, and can be tried again", async () => {
  hub.faults.push("corrupt");
  prepareModel();
  expect(await settledStatus()).toMatchObject({
    ready: false,
    proposal: { name: "SmolLM2 1.7B" },
    preparation: { failure: { code: "model_download" } },
  });
  prepareModel();
  expect((await settledStatus()).ready).toBe(true);
});

const hosted = endpointSchema.parse({ baseUrl: "https://models.example/v1", model: "hosted" });

test("the model in use goes on answering until the next is ready, and stays if that fails", async () => {
  switchToEndpoint(hosted);
  switchToEmbedded("HuggingFaceTB/Misspelt");
  expect(await settledStatus()).toMatchObject({
    name: "hosted",
    preparation: { failure: { code: "model_unknown" } },
  });

  switchToEmbedded("HuggingFaceTB/SmolLM2-1.7B-Instruct");
  expect((await currentModel()).info.name).toBe("hosted");
  expect(await settledStatus()).toMatchObject({ ready: true, name: "SmolLM2 1.7B" });
});

test("a conversion that ends after the owner has chosen otherwise does not take over", async () => {
  switchToEmbedded("HuggingFaceTB/SmolLM2-1.7B-Instruct");
  const preparation = latestPreparation();
  await vi.waitUntil(() => preparation.progress?.stage === "converting", { interval: 5, timeout: 20_000 });
  switchToEndpoint(hosted);
  await vi.waitUntil(() => !preparation.running, { timeout: 20_000 });
  expect((await modelStatus()).name).toBe("hosted");
});

test("a chosen file that has gone is a failure, and no other model stands in", async () => {
  storeChoice({ adapter: "embedded", source: dataPath("gone.gguf") });
  expect(await modelStatus()).toMatchObject({
    ready: false,
    failure: { message: expect.stringContaining("gone.gguf") },
  });
  await expect(currentModel()).rejects.toThrow("gone.gguf");
});

test("a new choice in Settings answers at once, with its own key", async () => {
  const server = await startFakeModel();
  onTestFinished(() => server.close());
  for (const apiKey of ["sk-first", "sk-second"]) {
    storeChoice({ adapter: "endpoint", endpoint: endpointSchema.parse({ baseUrl: server.url, apiKey }) });
    const model = await currentModel();
    await model.speak(
      { system: "Talk.", messages: [{ role: "user", content: "Hello" }] },
      { priority: "reply" },
    );
    expect(server.requests.at(-1).headers.authorization).toBe(`Bearer ${apiKey}`);
    expect(JSON.stringify(await modelStatus())).not.toContain(apiKey);
  }
});

test("the command line downloads on first use, and says how it goes on standard error", async () => {
  const written = [];
  const record = (text) => written.push(text) > 0;
  vi.spyOn(process.stderr, "write").mockImplementation(record);
  vi.spyOn(console, "error").mockImplementation(record);
  onTestFinished(() => vi.restoreAllMocks());

  expect((await loadModelWithProgress()).info.name).toBe("SmolLM2 1.7B");
  expect(written.join("")).toMatch(
    /refused Qwen3 4B.*Downloading SmolLM2 1\.7B.*100% of .*kB.*Converting.*100%/s,
  );
});
